// Generated from the Go types by `go generate ./internal/ui/web`. Do not edit.

export interface AdedonhaAnswer {
  word: string;
  also?: string[];
  meant?: string;
  seats: number[];
  verdict: string;
  points?: number;
  doubted?: boolean;
  yes?: number;
  no?: number;
}

export interface AdedonhaColumn {
  title: string;
  key?: string;
  category?: string;
}

export interface AdedonhaEntry {
  word: string;
  points?: number;
  refused?: boolean;
}

export interface AdedonhaEvent {
  kind: string;
  seat: number;
  points?: number;
  card?: string;
  round?: number;
  letter?: string;
  columns?: AdedonhaColumn[];
  fields?: Record<string, string>;
  column?: AdedonhaColumn;
  answers?: AdedonhaAnswer[];
  number?: number;
  word?: string;
  ballots?: number[][];
  missed?: string[][];
  penalty?: number;
  winners?: number[];
  crowd?: boolean;
}

export interface AdedonhaOptions {
  rounds: number;
  seconds: number;
  columns: string[] | null;
  letters: string;
  strict?: boolean;
}

export interface AdedonhaOwn {
  draft?: Record<string, string>;
  ballot?: number[];
  scored?: AdedonhaEntry[];
}

export interface AdedonhaView {
  phase: string;
  round: number;
  rounds: number;
  letter: string;
  columns: AdedonhaColumn[];
  canStop?: boolean;
  caller: number;
  inTurns?: number[];
  column: number;
  answers?: AdedonhaAnswer[];
  earned?: number[];
  penalty?: number;
  missed?: string[][];
  out?: number[];
}

export interface AdivinhacaoChance {
  wins: number;
  of: number;
  percent: number;
}

export interface AdivinhacaoEvent {
  kind: string;
  seat: number;
  points?: number;
  card?: string;
  secrets?: number[];
  tries?: number;
  guess?: number;
  clue?: string;
  secret?: number;
}

export interface AdivinhacaoLesson {
  guess: number;
  low: number;
  high: number;
  tries: number;
  best: AdivinhacaoChance;
  kept: AdivinhacaoChance;
  advice: number;
}

export interface AdivinhacaoOptions {
  difficulty: string;
  seconds: number;
  span?: AdivinhacaoSpan;
  tries?: number;
}

export interface AdivinhacaoSearch {
  low: number;
  high: number;
  guesses?: number[];
  used?: number;
  clue?: string;
  outcome?: string;
  secret?: number;
  points?: number;
  lessons?: AdivinhacaoLesson[];
}

export interface AdivinhacaoSpan {
  low: number;
  high: number;
}

export interface AdivinhacaoView {
  difficulty: string;
  tries: number;
  span?: AdivinhacaoSpan;
  together: boolean;
  searches: AdivinhacaoSearch[];
}

export interface AllTime {
  place: number;
  points: number;
}

export interface CategoriasAppeal {
  seat: number;
  word: string;
  meant?: string;
  challenged?: boolean;
  voting?: boolean;
  votes?: CategoriasVote[];
}

export interface CategoriasEvent {
  kind: string;
  seat: number;
  points?: number;
  card?: string;
  category?: string;
  name?: string;
  others?: number;
  word?: string;
  typed?: string;
  slip?: boolean;
  meant?: string;
  variety?: boolean;
  contested?: boolean;
  yes?: boolean;
  silent?: boolean;
  reason?: string;
  by?: number;
  lives?: number;
  unsaid?: string[];
}

export interface CategoriasOptions {
  mode: string;
  seconds: number;
  categories: string[] | null;
  typos: boolean;
  lives: number;
  appeals: boolean;
  kids: boolean;
  party: boolean;
  strict?: boolean;
}

export interface CategoriasSaid {
  word: string;
  seat: number;
  contested?: boolean;
}

export interface CategoriasUnknownWord {
  category: string;
  name: string;
  word: string;
  accepted?: boolean;
}

export interface CategoriasView {
  mode: string;
  category: string;
  turn: number;
  next: number;
  canRedraw?: boolean;
  challenge?: CategoriasSaid;
  maxLives: number;
  lives: number[];
  out?: CategoriasEvent[];
  said: CategoriasSaid[];
  saidCount: number;
  appeal?: CategoriasAppeal;
  unsaid?: string[];
  unknown?: CategoriasUnknownWord[];
}

export interface CategoriasVote {
  seat: number;
  yes: boolean;
  silent?: boolean;
}

export interface Category {
  id: string;
  name: string;
  default?: boolean;
  kids?: boolean;
  forcaOnly?: boolean;
}

export interface Choice {
  value: string;
  label: Text;
  about?: string;
  solo?: boolean;
}

export interface Command {
  type: string;
  name?: string;
  member?: number;
  level?: string;
  locked?: boolean;
  game?: string;
  options?: unknown;
  move?: Move;
  count?: number;
  team?: number;
  avatar?: number;
  reaction?: string;
  seat?: number;
  games?: string[];
  off?: boolean;
  category?: string;
  word?: string;
}

export interface Cup {
  games: string[];
  stage: number;
  tieBreak?: boolean;
  nextInMs?: number;
  over?: boolean;
  champions?: number[];
}

export interface DailyChart {
  played: number;
  errors?: number[];
  guesses?: number[];
}

export interface DailyDated {
  day: string;
  word: DailyOutcome;
  number: DailyOutcome;
  hint?: boolean;
  late?: boolean;
}

export interface DailyOutcome {
  found: boolean;
  used: number;
  most: number;
}

export interface Day {
  day: string;
  word: DailyOutcome;
  number: DailyOutcome;
  hint?: boolean;
  late?: boolean;
  streak: number;
  best: number;
  chart: DailyChart;
  days: DailyDated[];
  leftMs: number;
  share?: string[];
  room?: string;
}

export interface Drafted {
  draft?: Record<string, string>;
}

export interface Failure {
  refusal: Refusal;
  message: string;
}

export interface Field {
  name: string;
  label: Text;
  choices?: Choice[];
}

export interface ForcaEvent {
  kind: string;
  seat: number;
  points?: number;
  card?: string;
  secret?: string;
  category?: string;
  hint?: string;
  hiddenHint?: string;
  letter?: string;
  places?: number;
  word?: string;
}

export interface ForcaOptions {
  maxErrors: number;
  seconds: number;
  categories: string[] | null;
  difficulty: string;
  setter: boolean;
  gentle: boolean;
  strict?: boolean;
  hintOnRequest?: boolean;
  onlyHinted?: boolean;
}

export interface ForcaSetterView {
  word: string;
}

export interface ForcaView {
  category: string;
  hint?: string;
  accents?: string;
  hintOffered?: boolean;
  pattern: string[];
  right: string[];
  wrong: string[];
  wrongWords: string[];
  errors: number;
  maxErrors: number;
  turn: number;
  setter: number;
  mood?: string;
  outcome?: string;
  word?: string;
}

export interface Form {
  prompt: Text;
  move?: string;
  numeric?: boolean;
  fields?: Field[];
  draft?: string;
  choices?: Choice[];
}

export interface Game {
  name: string;
  help: string;
  about: string;
  seats: Seats;
  settings: Setting[];
  forms: Record<string, Form>;
  rounds?: boolean;
  picture: string;
}

export interface Games {
  games: Game[];
  limits: Limits;
}

export interface Hello {
  type: string;
  version: number;
  secret?: string;
  screen?: boolean;
  patches?: boolean;
}

export interface Limits {
  players: number;
  teams: number;
  run: number;
}

export interface Line {
  key: string;
  blanks?: Record<string, unknown>;
  seat: number;
  tone?: string;
  sound?: string;
  credit?: string;
  own?: boolean;
  closing?: boolean;
}

export interface List {
  name: string;
  words: ListWord[];
}

export interface ListSummary {
  id: string;
  name: string;
  words: number;
}

export interface ListWord {
  word: string;
  also?: string[];
  hint?: string;
}

export interface Lists {
  lists: ListSummary[];
  notes: string[];
}

export interface Lobby {
  code: string;
  public: boolean;
  phase: string;
  locked: boolean;
  game: string;
  options: unknown;
  members: Member[];
  categories: Category[];
  lists?: string[];
  you: You;
  unsaved?: boolean;
  course?: Progress;
  programme?: Progress;
  unsafe?: boolean;
  hidden?: number;
  championship?: Cup;
  teams?: number;
  teamsAsked?: number;
  teamNames?: string[];
  obstacle?: Refusal;
  offeredRun?: string[];
}

export interface Look {
  game: string;
  stages: number;
  lang: string;
  gentle?: boolean;
  speak?: boolean;
  capitals?: boolean;
  coach?: boolean;
  second?: boolean;
}

export interface Member {
  id: number;
  name: string;
  bot?: string;
  host?: boolean;
  away?: boolean;
  seat: number;
  score: number;
  place: number;
  allTime?: AllTime;
  runScore?: number;
  runPlace?: number;
  team?: number;
  avatar: number;
  pick?: number;
  out?: boolean;
  masked?: boolean;
}

export interface Message {
  type: string;
  room?: Lobby;
  match?: Update;
  patch?: Record<string, unknown>;
  refusal?: Refusal;
  kept?: string;
  reactions?: Reaction[];
}

export interface Mine {
  words: string[];
  had?: string;
}

export interface Move {
  seat: number;
  prompt: number;
  kind: string;
  text?: string;
  fields?: Record<string, string>;
}

export interface Names {
  seats: number[];
}

export interface NewRoom {
  public?: boolean;
  game?: string;
}

export interface Outcome {
  text?: Text;
  used?: number;
  most?: number;
}

export interface Progress {
  stage: number;
  stages: number;
}

export interface Reaction {
  member?: number;
  reaction: string;
}

export interface RecallClue {
  hint?: string;
  initial?: string;
}

export interface RecallEntry {
  word: string;
  hint?: string;
}

export interface RecallEvent {
  kind: string;
  seat: number;
  points?: number;
  card?: string;
  title?: string;
  list?: RecallEntry[];
  at?: number;
  typed?: string;
}

export interface RecallView {
  title: string;
  total: number;
  words: RecallWord[];
  unknown: string[];
  clue?: RecallClue;
  canHint?: boolean;
}

export interface RecallWord {
  word: string;
  found?: boolean;
  typed?: string;
  errors?: number;
}

export interface Recap {
  game: string;
  capitals?: boolean;
  found: number;
  of: number;
  pending?: number;
  regained?: number;
  stars: number;
  lines: RecapLine[];
}

export interface RecapLine {
  label: string;
  wrote?: string;
  found?: boolean;
  pending?: boolean;
  regained?: boolean;
}

export interface Refusal {
  code: string;
  value?: string;
}

export interface Result {
  winners: number[];
}

export interface RoomAddress {
  code: string;
  link: string;
}

export interface Seated {
  name: string;
  bot?: string;
  team?: number;
  points: number;
  score: number;
  waiting?: boolean;
}

export interface Seats {
  least: number;
  most: number;
}

export interface Setting {
  key: string;
  kind: string;
  label: string;
  long?: string;
  help?: string;
  brief?: string;
  least?: number;
  most?: number;
  choices?: Choice[];
  anyList?: boolean;
  default: unknown;
  sets?: Record<string, unknown>;
  usual?: string;
  house?: boolean;
}

export interface SheetAnswer {
  wrote?: string;
  verdict: string;
  word?: string;
  examples?: string[];
}

export interface SheetView {
  letter: string;
  columns: AdedonhaColumn[];
  answers?: SheetAnswer[];
}

export interface Text {
  key: string;
  blanks?: Record<string, unknown>;
}

export interface Update {
  game: string;
  number: number;
  players: Seated[];
  view: unknown;
  news?: unknown[];
  summary?: Text[];
  lines?: Line[];
  waits?: Wait[];
  private?: unknown;
  privateSeat?: number;
  privates?: Record<string, unknown>;
  holding?: boolean;
  paused?: boolean;
  unsaved?: boolean;
  canSkip?: boolean;
  result?: Result;
  outcomes?: Outcome[];
}

export interface Wait {
  seat: number;
  prompt: number;
  kind: string;
  totalMs?: number;
  leftMs?: number;
  form?: Form;
}

export interface Welcome {
  type: string;
  version: number;
  secret?: string;
}

export interface You {
  members: number[];
  seats: number[];
  host: boolean;
  owner: boolean;
}
