// Runs before the rest of a page that needs Python at once. `python.js` takes the worker over.
import { launch } from "./launch.js";
import { page } from "./site.js";

Object.assign(globalThis, { headStart: launch({ packs: page.packs }) });
