// What a player's page has that a TV does not.

import "./page.js";
import "./door.js";
import "./settings.js";
import "./member-editor.js";
import "./list-bringer.js";
import "./menu.js";
