// <room-results>: who won, the running score or the championship's, and what to do next.

import { find, make } from "../dom.js";
import { fill, say } from "../draw.js";
import { play } from "../sound.js";
import { list, n, place, t } from "../texts.js";
import { avatar, hue, mascot, nameTag } from "./figures.js";
import { fit } from "./fit.js";
import { gameNamed } from "./games.js";
import { championsPodium, matchPodium } from "./podium.js";
import { sitting } from "./sitting.js";

/** @import { Lobby, Member, Update } from "../wire.js" */

const confettiPieces = 36;
const mostNamed = 3;
/** How many rows a TV's standings may have before they take a second column, and a third. */
const columnsFrom = [12, 30];

export class Results extends HTMLElement {
  connectedCallback() {
    const pieces = Array.from({ length: confettiPieces }, (_, at) => {
      const piece = make("i", hue(at));
      piece.style.setProperty("--across", String(at / confettiPieces));
      piece.style.setProperty("--chance", String(Math.random()));
      return piece;
    });
    find(this, ".confetti").append(...pieces);
  }

  /**
   * @param {Update} match
   * @param {Lobby} room
   * @param {HTMLElement} [epilogue] what the game's table adds
   */
  show(match, room, epilogue) {
    const opening = this.hidden;
    this.hidden = !match.result || room.phase !== "finished";
    if (!match.result || this.hidden) return;
    this.#celebrate(match, room, match.result.winners);
    this.#offer(match, room);
    this.#rank(match, room);
    if (!epilogue?.isConnected) find(this, ".epilogue").replaceChildren(epilogue ?? "");
    if (sitting.screen) for (const box of [".outcome", ".standings"]) fit(find(this, box));
    if (!opening) return;
    if (room.championship?.over && sitting.screen) play("champion");
    // The heading, and not a button, which an Enter meant for the last turn would press.
    find(this, "h1").focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  /**
   * @param {Update} match
   * @param {Lobby} room
   * @param {number[]} winners
   */
  #celebrate(match, room, winners) {
    const champions = room.members.filter(({ id }) => room.championship?.champions?.includes(id));
    const crowned = champions.length > 0;
    const won = victory(winners.map((seat) => sitting.name(seat)));
    const heading = crowned ? title(champions.map(({ name }) => name)) : won;
    this.classList.toggle("crowned", crowned);
    say(find(this, "h1"), heading);
    find(this, "h1").classList.toggle("long", heading.length > 32);
    say(find(this, ".last-match"), crowned ? `${t(`common.game.${match.game}`)}: ${won}` : "");
    find(this, ".confetti").hidden = !crowned && winners.length === 0;
    fill(find(this, ".podium"), crowned ? championsPodium(room) : matchPodium(match));
    fill(find(this, ".picks"), picks(room.members, winners));
  }

  /**
   * A championship has its own buttons until it is over.
   * @param {Update} match
   * @param {Lobby} room
   */
  #offer(match, { you, championship, programme }) {
    const { rounds } = gameNamed(match.game);
    const running = Boolean(championship && !championship.over);
    find(this, ".next").hidden = !you.host || running;
    let labels = rounds ? ["screen.anotherRound", "room.changeDifficulty"] : ["screen.rematch", "screen.toLobby"];
    if (programme) labels = [programme.stage < programme.stages ? "room.goOn" : "room.playAgain", "room.toTeams"];
    say(find(this, "[data-send=start]"), t(labels[0]));
    say(find(this, "[data-send=stop]"), t(labels[1]));
    say(find(this, ".awaiting"), you.host || running ? "" : sitting.awaiting);
  }

  /**
   * @param {Update} match
   * @param {Lobby} room
   */
  #rank({ game, players }, { members, championship, programme, you }) {
    const gain = (/** @type {Member} */ member) => players[member.seat]?.points ?? 0;
    const ranked = members
      .map((member) =>
        championship ? { ...member, score: member.runScore ?? 0, place: member.runPlace ?? 0 } : member,
      )
      .filter(({ seat, score }) => seat >= 0 || score > 0)
      .sort((a, b) => a.place - b.place);
    const carried = ranked.some((member) => member.score > gain(member));
    const usual = gameNamed(game).rounds ? "screen.ranking" : "screen.scores";
    say(find(this, "h2 span"), t(championship ? "show.runStandings" : usual));
    say(find(this, "h2 small"), carried && !championship ? t("room.runningScore") : "");
    // A class sees how its teams stand, and not who is last.
    const listed = programme && players.every(({ team }) => team) ? teamStandings(members, players) : ranked;
    const rows = listed.map((member) => standing(member, carried ? gain(member) : 0));
    fill(find(this, ".standings"), rows);
    const columns = 1 + columnsFrom.filter((most) => rows.length > most).length;
    this.dataset.columns = String(columns);
    this.style.setProperty("--rows", String(Math.ceil(rows.length / columns)));
    const told = ranked.filter(({ id }) => you.members.includes(id) || (sitting.screen && rows.length <= mostNamed));
    fill(find(this, ".all-time"), told.flatMap(allTime));
  }
}

/** @param {string[]} names */
const several = (names) => (names.length > mostNamed ? t("room.players", { n: names.length }) : list(names));

/** @param {string[]} names */
function victory(names) {
  if (names.length === 0) return t("room.noWinner");
  return names.length === 1 ? t("common.won", { name: names[0] }) : t("common.sharedWin", { names: several(names) });
}

/** @param {string[]} names */
function title(names) {
  return names.length === 1 ? t("show.champion", { name: names[0] }) : t("show.champions", { names: several(names) });
}

/**
 * Says who picked a winner, if anybody picked at all. This device's people are named first.
 * @param {Member[]} members
 * @param {number[]} winners
 */
function picks(members, winners) {
  if (members.every(({ pick }) => pick === undefined)) return [];
  const right = members.filter(({ pick = -1 }) => winners.includes(pick));
  if (right.length === 0) return [make("span", "", t("show.pickedWrong"))];
  right.sort((a, b) => Number(isOwn(b)) - Number(isOwn(a)));
  const named = right.slice(0, mostNamed);
  const names = named.map(({ name }) => name);
  if (right.length > named.length) names.push(t("room.more", { n: right.length - named.length }));
  const sentence = n("show.pickedRight", right.length, { names: list(names) });
  return [make("span", "crew", ...named.map(avatar)), make("span", "", sentence)];
}

/**
 * Returns each team as a member with no id, whose score is the mean of its people's.
 * @param {Member[]} members
 * @param {Update["players"]} players
 * @returns {Member[]}
 */
function teamStandings(members, players) {
  const teams = players.map(({ name, team }, seat) => {
    const scores = members.filter((member) => member.seat === seat).map(({ score }) => score);
    const score = Math.round(scores.reduce((sum, one) => sum + one, 0) / (scores.length || 1));
    return { id: 0, avatar: 0, name, team, seat, score };
  });
  return teams
    .map((one) => ({ ...one, place: 1 + teams.filter(({ score }) => score > one.score).length }))
    .sort((a, b) => a.place - b.place);
}

/** @param {Member} member */
const isOwn = ({ id }) => Boolean(sitting.room?.public && sitting.room.you.members.includes(id));

/**
 * @param {Member} member
 * @param {number} gained what to show of this match's points
 */
function standing(member, gained) {
  const total = make("span", "total", make("span", "", n("common.points", member.score)));
  total.dataset.points = String(member.score);
  if (gained > 0) total.append(" ", make("small", "", `+${gained}`));
  const rank = make("span", "rank", place(member.place));
  const badge = member.id ? avatar(member) : mascot(member.team ?? 0);
  const row = make("li", "", rank, " ", badge, nameTag(member.name), make("span", "leader", " - "), total);
  row.classList.toggle("first", member.place === 1 && member.score > 0);
  row.classList.toggle("mine", isOwn(member));
  return row;
}

/** @param {Member} member */
function allTime({ name, allTime: line }) {
  if (!line?.place) return [];
  return [
    make("p", "", t("common.allTime", { name, place: place(line.place), points: n("common.points", line.points) })),
  ];
}

customElements.define("room-results", Results);
