// The boot scripts' own messages, which they carry because the catalogue may be what failed to load.
import { translatorFor } from "./words.js";

export const say = translatorFor(BOOT_CATALOGUE);
