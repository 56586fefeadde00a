// What only a host needs. It is fetched when this device becomes one.

import "./hider.js";
import "./hosting.js";
import "./list-bringer.js";
import "./run-picker.js";
import "./settings.js";
