// The bundler writes this module, from each js/GAME/table.js and its css/GAME-table.css.
declare module "suavez:tables" {
  const tables: Record<string, { style: string; load(): Promise<unknown> } | undefined>;
  export default tables;
}
