/** What people call places, where the generated table has another name or none. */
export const NICKNAMES: Record<string, string> = {
  "America/New_York":
    "nyc|ny|new york city|manhattan|brooklyn|dc|washington dc|philly|华盛顿|波士顿|迈阿密|亚特兰大|费城|紐約",
  "America/New_York America/Los_Angeles": "washington",
  "America/Chicago": "休斯顿|休斯敦|达拉斯|奥斯汀|德州|得州",
  "America/Los_Angeles":
    "la|sf|san fran|bay area|silicon valley|palo alto|mountain view|cupertino|redmond|vegas|washington state|旧金山|三藩市|硅谷|湾区|西雅图|拉斯维加斯|加州|加利福尼亚|洛杉磯|舊金山",
  "America/Los_Angeles America/Costa_Rica": "san jose|圣何塞",
  "America/Los_Angeles America/New_York": "波特兰",
  "America/Toronto": "渥太华|蒙特利尔",
  "America/Mexico_City": "cdmx",
  "America/Sao_Paulo": "rio|里约|里约热内卢",
  "Pacific/Honolulu": "夏威夷",
  "Europe/London":
    "uk|britain|great britain|england|scotland|wales|northern ireland|英格兰|苏格兰|曼彻斯特|爱丁堡|牛津|倫敦|british",
  "Europe/London America/New_York": "cambridge|剑桥",
  "Europe/Amsterdam": "holland|hague",
  "Europe/Berlin": "munchen|koln|deutschland|慕尼黑|法兰克福|汉堡|german",
  "Europe/Madrid": "巴塞罗那|spanish",
  "Europe/Rome": "米兰|威尼斯|italian",
  "Europe/Paris": "french",
  "Europe/Dublin": "irish",
  "Europe/Zurich": "日内瓦",
  "Europe/Prague": "czech republic",
  "Europe/Kyiv": "kiev|ukraine|乌克兰",
  "Europe/Moscow": "圣彼得堡",
  "Europe/Istanbul": "turkey",
  "Africa/Johannesburg": "joburg|开普敦",
  "Africa/Abidjan": "ivory coast",
  "Asia/Jerusalem": "tel aviv|特拉维夫",
  "Asia/Tbilisi America/New_York": "georgia",
  "Asia/Dubai": "uae|emirates|阿联酋|阿布扎比",
  "Asia/Kolkata":
    "bangalore|bombay|calcutta|madras|gurgaon|gurugram|noida|孟买|新德里|德里|班加罗尔|indian",
  "Asia/Yangon": "burma|myanmar",
  "Asia/Ho_Chi_Minh": "saigon|河内|胡志明",
  "Asia/Makassar": "bali|巴厘岛",
  "Asia/Jakarta": "印尼",
  "Asia/Kuala_Lumpur": "kl",
  "Asia/Hong_Kong": "hk",
  "Asia/Macau": "macao",
  // All of China keeps Beijing time, whatever zone the data gives its far west.
  "Asia/Shanghai":
    "china|prc|peking|中国|中國|国内|北京|深圳|广州|杭州|南京|成都|重庆|武汉|西安|天津|苏州|长沙|郑州|青岛|厦门|福州|合肥|济南|沈阳|大连|哈尔滨|长春|昆明|贵阳|南宁|南昌|宁波|无锡|珠海|东莞|三亚|海口|兰州|太原|石家庄|拉萨|乌鲁木齐|广东|浙江|江苏|四川",
  "Asia/Taipei": "臺北|台灣|高雄",
  "Asia/Seoul": "korea|釜山",
  "Asia/Tokyo": "東京|大阪|京都|名古屋|横滨|札幌",
  "Australia/Sydney": "nsw|堪培拉|雪梨",
  "Pacific/Auckland": "nz|aotearoa|惠灵顿|纽西兰",
};

/** Other names for countries that span zones, by ISO code. */
export const COUNTRY_NICKNAMES: Record<string, string> = {
  US: "usa|america|states|united states of america|美國",
  AU: "oz|澳洲",
};
