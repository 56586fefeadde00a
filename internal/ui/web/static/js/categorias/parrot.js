// The parrot who hosts Categorias, and repeats each word. css/categorias-parrot.css poses him by data-mood.

const wing = `<path class="wing" d="M38 76C22 78 12 98 17 116l7-6 3 8 6-8 5 4c6-12 8-28 0-38z" fill="#2fa85c"/>`;

export const parrot = `<svg class="parrot" viewBox="-12 -6 144 156" aria-hidden="true" fill="none" stroke="#2b1b3d"
    stroke-width="3" stroke-linecap="round" stroke-linejoin="round">
  <path d="m48 116-4 29 9-6 7 9 7-9 9 6-4-29z" fill="#e8393f"/><path d="m54 134-1 5m13-5 1 5" stroke-width="2"/>
  <path d="M100 128c6-14 18-14 26-10-4 12-16 16-26 10 10 0 18 6 18 16-10 0-17-6-18-16zm-80 0C8 126 0 132-2 142c12 2 20-4 22-14z" fill="#45cf85" stroke-width="2.5"/>
  <rect x="14" y="122" width="92" height="12" rx="6" fill="#dfa563"/>
  <path d="M22 128h9m56 0h10" stroke="#9a6330" stroke-width="2"/>
  <g class="bird">
    ${wing}<g transform="matrix(-1 0 0 1 120 0)">${wing}</g>
    <path d="M38 68c-10 24-6 54 22 54s32-30 22-54z" fill="#4fcf6f"/>
    <ellipse cx="60" cy="102" rx="14" ry="16" fill="#c9f07a" stroke="none"/>
    <path d="M53 101q3 4 7 0 4 4 7 0m-10 8q3 4 6 0" stroke="#6fb84a" stroke-width="2"/>
    <path d="M44 126a4 5 0 0 1 6-6 4 5 0 0 1 6 6q-6 3-12 0zm20 0a4 5 0 0 1 6-6 4 5 0 0 1 6 6q-6 3-12 0z" fill="#ffa05c" stroke-width="2.5"/>
    <g class="head">
      <path class="crest" d="M50 20C42 14 42 6 44 3c6 2 10 6 12 11 0-8 3-13 8-16 3 6 3 11 2 16 3-4 7-6 12-6 0 6-3 10-8 13z" fill="#4aa8f0"/>
      <ellipse cx="60" cy="47" rx="34" ry="31" fill="#4fcf6f"/>
      <path d="M60 34c10-14 30-5 28 13-1 16-14 27-28 27S33 63 32 47c-2-18 18-27 28-13z" fill="#ffdd55" stroke="none"/>
      <path d="M37 58h3m40 0h3" stroke="#ff8fa8" stroke-width="7"/>
      <g class="eyes">
        <circle cx="46" cy="42" r="9" fill="#fff"/><circle cx="74" cy="42" r="9" fill="#fff"/>
        <path class="pupils" d="M47 42v1m26-1v1" stroke-width="8"/>
      </g>
      <path class="glad" d="M38 45q8-11 16 0m12 0q8-11 16 0" stroke-width="3.5"/>
      <path class="worry" d="m37 30 14-5m32 5-14-5"/>
      <path class="wonder" d="m38 31 15 2m14-6q8-6 15 1"/>
      <path d="M51 57h18v10H51z" fill="#b81d24" stroke-width="2"/>
      <path class="jaw" d="M51 58q9 7 18 0c0 13-18 13-18 0z" fill="#e8853a" stroke-width="2.5"/>
      <path d="M48 53c2-10 22-10 24 0 0 6-7 8-12 15-5-7-12-9-12-15z" fill="#ffa05c"/>
      <path class="worry" d="M97 22c6 8 6 14 0 14s-6-6 0-14z" fill="#6cc8f5" stroke-width="2"/>
    </g>
    <path d="m60 84-14-7v15zl14-7v15z" fill="#e8393f" stroke-width="2.5"/>
    <circle cx="60" cy="84" r="3.5" fill="#ffc531" stroke-width="2.5"/>
  </g>
</svg>`;
