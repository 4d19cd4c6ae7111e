import suite from "../../playwright.config.js";

export default { ...suite, testDir: ".", outputDir: "../../test-results/open-edx", workers: 1, reporter: "list" };
