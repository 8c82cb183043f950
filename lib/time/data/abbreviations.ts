const NEW_YORK = ["America/New_York"];
const CHICAGO = ["America/Chicago"];
const DENVER = ["America/Denver"];
const LOS_ANGELES = ["America/Los_Angeles"];

/**
 * Zone abbreviations, likeliest reading first. `Intl` cannot be the check: it reads BST as Dhaka.
 * People write EST in July and mean New York's clock, so each one names a zone, not an offset.
 */
const TABLE: [names: string, zones: string[]][] = [
  [
    "utc|gmt|zulu|universal|coordinated universal|greenwich mean|协调世界时|世界时|格林尼治|格林威治",
    ["UTC"],
  ],
  ["et|est|edt|eastern|us eastern|east coast|美东|美国东部|东部", NEW_YORK],
  ["ct|cdt|central|us central|美中|美国中部", CHICAGO],
  ["cst", [...CHICAGO, "Asia/Shanghai"]],
  ["mt|mdt|mountain|us mountain", DENVER],
  ["mst", [...DENVER, "America/Phoenix"]],
  ["pt|pst|pdt|pacific|us pacific|west coast|美西|美国西部|太平洋", LOS_ANGELES],
  ["akst|akdt", ["America/Anchorage"]],
  ["hst", ["Pacific/Honolulu"]],
  ["ast", ["America/Halifax", "America/Puerto_Rico", "Asia/Riyadh"]],
  ["adt|atlantic", ["America/Halifax"]],
  ["nst|ndt", ["America/St_Johns"]],
  ["brt", ["America/Sao_Paulo"]],
  ["bst|british|british summer", ["Europe/London"]],
  ["wet|western european", ["Europe/Lisbon"]],
  ["cet|cest|central european|central europe|中欧|欧洲中部", ["Europe/Berlin"]],
  ["eet|eest|eastern european", ["Europe/Athens"]],
  ["msk", ["Europe/Moscow"]],
  ["wat", ["Africa/Lagos"]],
  ["sast", ["Africa/Johannesburg"]],
  ["eat", ["Africa/Nairobi"]],
  ["gst|gulf", ["Asia/Dubai"]],
  ["pkt", ["Asia/Karachi"]],
  ["ist", ["Asia/Kolkata", "Europe/Dublin", "Asia/Jerusalem"]],
  ["idt", ["Asia/Jerusalem"]],
  ["npt", ["Asia/Kathmandu"]],
  ["ict", ["Asia/Bangkok"]],
  ["wib", ["Asia/Jakarta"]],
  ["sgt", ["Asia/Singapore"]],
  ["myt", ["Asia/Kuala_Lumpur"]],
  ["hkt", ["Asia/Hong_Kong"]],
  ["pht", ["Asia/Manila"]],
  ["jst", ["Asia/Tokyo"]],
  ["kst", ["Asia/Seoul"]],
  ["awst", ["Australia/Perth"]],
  ["acst|acdt", ["Australia/Adelaide"]],
  ["aest", ["Australia/Sydney", "Australia/Brisbane"]],
  ["aet|aedt|australian eastern", ["Australia/Sydney"]],
  ["nzt|nzst|nzdt", ["Pacific/Auckland"]],
];

export const ABBREVIATIONS = new Map(
  TABLE.flatMap(([names, zones]) => names.split("|").map((name) => [name, zones])),
);
