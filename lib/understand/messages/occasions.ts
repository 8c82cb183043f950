/** Things that people put in a calendar. */
export const OCCASION = new RegExp(
  [
    "\\b(?:calls?|lunch|dinner|breakfast|brunch|coffee with|drinks with|birthday|bday|anniversary|party|wedding)\\b",
    "\\b(?:stand-?ups?|interview|review|sync|session|class|lesson|catch[- ]?up|1:1|one-on-one|workshop|demo|conference)\\b",
    "\\b(?:dentist|doctor|haircut|gym|practice|flight|plans?|planned|to-? ?do|alerts|pay ?days?|meet)\\b",
    "[的个周例早晨晚年]会|会[面谈]|见面|约[会定]|安排|计划|预[定订]|面试|电话",
    "生日|纪念日|婚礼|派对|聚[会餐]|[早午晚][餐饭]|吃饭|健身|牙医|理发|上课|发薪|飞机|航班",
  ].join("|"),
  "i",
);
