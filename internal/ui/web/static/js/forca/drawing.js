// The picture, with every face and prop that it can need. Style sheets choose among them.
// The character is a scarecrow of cloth and straw, so that no child has to watch a person hang.

export const platform = { left: 72, top: 204, width: 228, height: 24 };

const star = "m0-8 2.4 5.2 5.6.8-4 4 1 5.6L0 5l-5 2.6L-4 2l-4-4 5.6-.8z";

const backdrop = `
<g stroke="none">
  <g class="day" transform="translate(8 46)"><circle cx="352" cy="132" r="40" fill="#fff3b8" opacity=".6"/><circle cx="352" cy="132" r="28" fill="#ffd84d"/></g>
  <g class="night" fill="#fff3c4">
    <path d="M362 140a26 26 0 1 0 22 36 21 21 0 0 1-22-36"/>
    <path class="stars" d="M18 60h0m92-8h0m152 70h0m42-92h0m70 22h0M96 150h0m196 14h0M16 150h0m-70-50h0m500-10h0" stroke="#fff3c4"/>
  </g>
  <path class="clouds" d="M300 84a13 13 0 0 1 8-24 20 20 0 0 1 38-4 14 14 0 0 1 10 28zM-6 128a11 11 0 0 1 6-21 17 17 0 0 1 32-3 12 12 0 0 1 8 24z"/>
  <g class="rainbow if-saved" fill="none" stroke-width="13">
    ${["#ff6b6b", "#ffc531", "#45cf85", "#6cc8f5", "#b58cff"]
      .map((colour, i) => `<circle cx="200" cy="250" r="${190 - i * 12}" stroke="${colour}"/>`)
      .join("")}
  </g>
  <path class="far" d="M-400 230q150-70 300-20 90-60 200-14t180-4q110-40 220 10t300 10q200-50 400-10t400 0h800v200H-400z"/>
  <path class="near" d="M-400 250q200-40 400-16t220 2q130-26 240-2t340 6q200-30 400-6t400 0h800v200H-400z"/>
</g>
<path class="ditch" d="M60 262h270v60H60z"/>`;

const frame = `
<g class="if-gallows">
  <path d="m66 74 46-46H94L66 56z" fill="#b9793d"/>
  <path d="M52 264V20h20v244z" fill="#e0a565"/>
  <rect x="40" y="14" width="186" height="17" rx="4" fill="#e0a565"/>
  <path d="M60 96v26m4 30v18m64-148h34M62 22h0" stroke="#9c6330"/>
</g>
<g class="if-gentle">
  <path d="M34 264V178a19 19 0 0 1 34-6v92M34 210h34m-34 18h34m-34 18h34" stroke-width="10"/>
  <path d="M34 264V178a19 19 0 0 1 34-6v92M34 210h34m-34 18h34m-34 18h34" stroke="#fff" stroke-width="4.5"/>
</g>`;

const eye = (/** @type {number} */ x) => `
<ellipse cx="${x}" cy="-99" rx="9" ry="10.5" fill="#fff" stroke-width="2"/>
<g class="pupil" stroke="none"><circle cx="${x}" cy="-98" r="5.5" fill="#2b1b3d"/><circle cx="${x + 2}" cy="-100.5" r="2" fill="#fff"/></g>`;

const face = `
<g class="eyes">${eye(-13)}${eye(13)}</g>
<g class="face calm"><path d="M-21-114q7-5 14-1m14 0q7-4 14 1M-11-79q11 10 22 0"/></g>
<g class="face uneasy"><path d="m-21-113 13-3m16 0 13 3M-8-76q8-4 16-1"/></g>
<g class="face worried"><path d="M-22-111q9-1 15-7m14 0q6 6 15 7"/><rect x="-13" y="-81" width="26" height="10" rx="5" fill="#fff" stroke-width="2.5"/><path d="M-4-81v10m8-10v10" stroke-width="1.5"/></g>
<g class="face scared"><path d="M-23-111q10-1 16-9m14 0q6 8 16 9"/><path d="M-10-70c-2-18 22-18 20 0q-10-3-20 0" fill="#8c1d35" stroke-width="2.5"/></g>
<g class="face glad">
  <path d="M-21-97q8-11 16 0m10 0q8-11 16 0"/><path d="M-14-84h28c0 21-28 21-28 0" fill="#8c1d35" stroke-width="2.5"/>
  <path d="M-7-72q7-7 14 0-7 4-14 0" fill="#ff8fa8" stroke="none"/><path d="M-9-82.5h18v3.5H-9z" fill="#fff" stroke="none"/>
</g>
<g class="face dizzy"><path d="m-19-104 12 11m0-11-12 11m26-11 12 11m0-11L7-93M-10-79h20"/><path d="M0-79v5a4.5 4.5 0 0 0 9 0v-5z" fill="#ff8fa8" stroke-width="2"/></g>
<path class="sweat" d="M31-116q-9 13 0 14 9-1 0-14" fill="#aee6ff" stroke-width="2"/>`;

const arm = `<g class="arm"><path d="m13-38-6 13 6-2 1 9 4-7 5 7 1-9 6 2-7-13z" fill="#ffe28a" stroke-width="2"/>
<path d="M10-58a8 8 0 0 1 16 0v23H10z" fill="#45cf85"/><path d="M12-52h12m-12 9h12m-6-19v25" stroke="#1f8f55" stroke-width="2"/></g>`;

const leg = `<path d="M2-30h16v22H3z" fill="#3f7fe0"/><path d="M2-1v-8h14q9 1 9 8z" fill="#7a4524"/>`;

const character = `
<g class="balloons if-saved">
  <path d="m-44-76-28-44m28 44-4-66m4 66-44-18" stroke-width="1.5"/>
  <ellipse cx="-96" cy="-108" rx="17" ry="20" fill="#45cf85"/><ellipse cx="-52" cy="-160" rx="18" ry="21" fill="#ffc531"/>
  <ellipse cx="-79" cy="-139" rx="18" ry="21" fill="#ff6b8b"/><path d="M-90-142q1-8 7-10m21-12q1-8 7-9" stroke="#fff"/>
</g>
<g class="leg">${leg}</g><g transform="scale(-1 1)">${leg}</g>
<path d="M-17-66h34l3 36h-40z" fill="#45cf85"/>
<path d="M-20-26v-12q8-2 8-14h24q0 12 8 14v12q-20 6-40 0" fill="#3f7fe0"/>
<path d="m-10-52-2-12m22 12 2-12" stroke="#2a5cb0" stroke-width="4"/><path d="M-5-43H5v8H-5z" fill="#ff8fa8" stroke-width="1.5"/>
${arm}<g transform="scale(-1 1)">${arm}</g>
<g class="head">
  <path d="m-28-126-22 10 8 2-12 12 11-1-7 14 12-5h76l12 5-7-14 11 1-12-12 8-2-22-10z" fill="#ffb02e" stroke-width="2.5"/>
  <path d="m-12-68-10 12 12-2 4 6 6-6 6 6 4-6 12 2-10-12z" fill="#fbe9c6" stroke-width="2.5"/>
  <ellipse cy="-97" rx="37" ry="34" fill="#fbe9c6"/>
  <path d="m-30-117 5-14-7-6 14 1-1-11 12 8 7-13 6 13 12-8-1 11 14-1-6 6 5 14-12-7-5 4-6-6-7 5-7-5-6 6-5-4z" fill="#ffb02e" stroke-width="2.5"/>
  <g stroke="none" fill="#ff8f8f"><circle cx="-25" cy="-84" r="6"/><circle cx="25" cy="-84" r="6"/></g>
  <path d="m-28-87 6 6m0-6-6 6m50-6 6 6m0-6-6 6" stroke="#d9565c" stroke-width="1.2"/>
  <path d="m0-94 5 8H-5z" fill="#ff7a33" stroke-width="2"/>
  ${face}
  <g class="hat" fill="#f7d774">
    <path d="M-26-133q0-26 26-26t26 26z"/><path d="m-10-153 3 4m6-6v5m9-3-2 4" stroke="#c99a2e" stroke-width="1.5"/><path d="M-25-143q25-6 50 0l1 10h-52z" fill="#ff6b8b" stroke-width="2.5"/>
    <path d="M-54-124q14-14 54-14t54 14l-9 0 1 6-10-5q-36-9-72 0l-10 5 1-6z"/>
  </g>
</g>
<g class="float if-gentle"><rect x="-38" y="-50" width="76" height="22" rx="11" fill="#ff8fa8"/><path d="M-17-47v16m34-16v16" stroke="#fff" stroke-width="8" stroke-linecap="butt"/></g>`;

const rope = (/** @type {string} */ name, /** @type {string} */ path) =>
  `<g class="${name}"><path d="${path}" stroke-width="8"/><path d="${path}" stroke="#ecd3a0" stroke-width="3.5" stroke-dasharray="5 5.5"/></g>`;

const foreground = `
<g class="if-gentle">
  <path class="water" d="M20 270q12-8 24 0${"t24 0".repeat(14)}v50H20z" stroke="#fff"/>
  <g class="duck"><path d="M262 260q8 5 16 1a9 9 0 1 1 12 0q6 14-12 14t-16-15" fill="#ffd84d" stroke-width="2.5"/><path d="m292 251 8 3-8 3z" fill="#ff7a33" stroke-width="2"/><path d="M286 252h0"/></g>
</g>
<path class="bank" d="M-400 258H66q12 0 12 12v60h-478zM2400 258H326q-12 0-12 12v60H2400z"/>
<path class="grass" d="M-400 256H68q14 0 13 16-8 6-14-1-9 8-18 0-9 8-18 0-9 8-18 0-9 8-18 0H-400zM2400 256H324q-14 0-13 16 8 6 14-1 9 8 18 0 9 8 18 0 9 8 18 0 9 8 18 0H2400z"/>
<g stroke-width="2"><path d="M346 256v-16m26 16v-24M18 256v-14"/>
  <g fill="#ff8fa8"><path transform="translate(346 236)" d="${star}"/><path transform="translate(372 228)" d="${star}" fill="#ffc531"/><path transform="translate(18 238)" d="${star}" fill="#fff"/></g>
</g>`;

export const drawing = `
<svg viewBox="0 0 400 300" role="img" fill="none" stroke="#2b1b3d" stroke-width="3" stroke-linecap="round" stroke-linejoin="round">
  ${backdrop}${frame}
  <g class="confetti if-saved" stroke="none">${`<path d="${star}"/><path d="M-4-6h8v12h-8z"/>`.repeat(14)}</g>
  <g class="pieces"></g>
  <g class="spot">
    <g class="swing">
      <g class="rope if-gallows">${rope("slack", "M0 30c0 26 52 20 50 66S20 150 0 148")}${rope("taut", "M0 30v130")}
        <rect x="-7" y="10" width="14" height="25" rx="6" fill="#ecd3a0"/></g>
      <g transform="translate(0 ${platform.top}) scale(.94)"><g class="drop"><g class="character">${character}</g></g></g>
    </g>
    <g class="ghost if-gallows"><path d="M56 176v-24a17 17 0 0 1 34 0v24l-6-5-5 6-6-6-6 6-5-6z" fill="#fff" stroke-width="2.5"/>
      <path d="M67 152v2m12-2v2m-10 6q4 4 8 0"/><ellipse cx="73" cy="127" rx="12" ry="3.5" stroke="#ffc531"/></g>
    <path class="splash if-gentle" d="M-30 266q-10-26-30-36 26 0 38 20-4-28-14-44 24 14 28 42 4-30 20-48 0 26 4 50 14-20 40-22-20 14-26 38z" fill="#d8f4ff" stroke="#fff"/>
  </g>
  ${foreground}
</svg>`;

/**
 * Draws one piece of the platform: two halves along a hidden crack, and its crumbs.
 * @param {number} index
 * @param {number} count
 */
export function piece(index, count) {
  const { left, top, height } = platform;
  const width = platform.width / count;
  const crack = `l-2 ${height / 3} 4 ${height / 3}-2 ${height / 3}`;
  const half = (/** @type {number} */ side) => `<path class="half" d="M0 0${crack}H${(side * width) / 2}V0z"/>`;
  return `<g class="piece" transform="translate(${left + width * (index + 0.5)} ${top})">
    <g class="broken">${half(-1)}${half(1)}${'<path class="crumb" d="m-3 10 6-2 2 6-6 2z" stroke-width="1.5"/>'.repeat(4)}</g>
    <g class="whole"><rect x="${-width / 2}" width="${width}" height="${height}" rx="4"/>
      <path d="M${6 - width / 2} 6h${width - 12}" stroke="#ff8a80"/></g></g>`;
}
