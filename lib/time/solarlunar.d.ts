// The package has types, but its "exports" hide them.
declare module "solarlunar" {
  const solarLunar: typeof import("../../node_modules/solarlunar/solarlunar").default;
  export default solarLunar;
}
