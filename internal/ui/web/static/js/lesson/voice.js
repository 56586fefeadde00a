// Reads aloud with the browser's own voices. Where it has none for a language, nothing is said.

/** @typedef {{text: string, lang: string}} Speech */

/** @type {SpeechSynthesis | undefined} some Android browsers have none */
const synthesis = window.speechSynthesis;

/**
 * Returns the best voice for a language. One that is not on the device sends the text away, and needs the Internet.
 * @param {string} lang
 */
export function voiceFor(lang) {
  const tagOf = (/** @type {SpeechSynthesisVoice} */ voice) => voice.lang.replace("_", "-");
  const merit = (/** @type {SpeechSynthesisVoice} */ voice) =>
    2 * Number(voice.localService) + Number(tagOf(voice).startsWith(lang));
  return (synthesis?.getVoices() ?? [])
    .filter((voice) => tagOf(voice).split("-")[0] === lang.split("-")[0] && (voice.localService || navigator.onLine))
    .sort((a, b) => merit(b) - merit(a))
    .at(0);
}

/**
 * Stops what is being said, and says what it can of these.
 * @param {Speech[]} speeches
 */
export function speak(speeches) {
  synthesis?.cancel();
  for (const { text, lang } of speeches) {
    const voice = voiceFor(lang);
    if (voice)
      synthesis?.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang, rate: 0.9 }));
  }
}

/**
 * Most browsers list their voices only a moment after they are asked.
 * @param {() => void} listener
 */
export function onVoices(listener) {
  if (synthesis) synthesis.onvoiceschanged = listener;
}
