// Runs before anything is painted. The HTML holds its few words in every language, and shows those of <html lang>.
import { language, setLanguage } from "./language.js";

setLanguage(language());
