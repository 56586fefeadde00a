// What a TV's page has that a player's does not.

import "./page.js";
import "./tv-guests.js";
