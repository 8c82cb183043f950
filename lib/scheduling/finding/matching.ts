import { distance } from "fastest-levenshtein";
import { stemmer } from "stemmer";
import { isChinese } from "../../base/chinese";
import type { Calendar } from "../../calendar/calendar";
import type { Occurrence } from "../../calendar/event";
import { peopleOf } from "../../calendar/people/attendees";
import { holdsWords, namesOf, wordsIn } from "../../calendar/search";
import { termsIn } from "../../calendar/vocabulary";
import { isSlipFor } from "../../time/spelling";

// How well the words that someone uses for an event fit its title, people and place.

const setOf = (words: string) => new Set(words.split(" "));
const SMALL_WORDS = setOf(
  "my the a an of on at in for to from with and that this it i me our please called named titled about before after is have one ones any until by between starting w we us ve got together are scheduled booked planned whatever whichever comes him her them his their those these other else usual regular met seen saw been had",
);
/** These say what kind of thing is meant, and are rarely in its title. */
const KIND_WORDS =
  /^(?:meetings?|events?|appointments?|appts?|bookings?|calendar|schedule|plans?|reminders?|entry|entries|things?|items?|mtgs?|stuff|anything|slot|block)$/;
const HAN_SMALL_WORDS =
  /(?:刚刚?才?|前面)(?:[加约建订说]的?|的)|我们?|其[他它余]|别的|的|[和与跟]|同(?![学事步])|[那这][个场次节趟顿]|一[个下场]|请(?![假客])|帮|把|将|预约|約會|约会|会议(?!室)|會議|会面|见面|日程|行程|安排|活动|提醒|事情|[之以][前后]|(?<=^|[\s的])(?:开?会|事儿?)(?=$|\s)/g;
/** People swap these freely: "my call with Jo" may be stored as "Catch-up with Jo". */
const LOOSE =
  /^(?:call|chat|session|class|lesson|visit|practice|training|sync|catch|catchup|check|checkup|up|talk|meet|see|seeing|go|going|trip|time|[课会去看见上打做约]|电话|通话|视频|聊天?|训练|例会)(?:e?s)?$/;
/** Many events share these, so they do not pick one out. */
const COMMON =
  /^(?:review|lunch|dinner|breakfast|coffee|drink|party|interview|workshop|team|client|project|[早午晚][饭餐]|吃饭|聚餐|评审|面试|团队|客户|项目)s?$/;
const weightOf = (word: string) => (LOOSE.test(word) ? 0.2 : COMMON.test(word) ? 0.6 : 1);
const HOW_OFTEN = /^(?:daily|weekly|monthly|每[周天月])$/;
const SYNONYMS = [
  "dentist dental teeth 牙",
  "doctor dr gp 医生 看病 复诊 门诊",
  "haircut hair hairdresser barber 理发 剪头 头发",
  "gym workout 健身",
  "flight fly plane 航班 飞机 飞",
  "mum mom mother mama 妈 母亲",
  "dad father papa 爸 父亲",
  "birthday bday 生日",
  "physio physiotherapy physiotherapist",
  "retro retrospective",
  "football soccer 足球",
  "lunch 午饭 午餐",
  "dinner supper 晚饭 晚餐",
  ...["interview 面试", "accountant 会计", "lawyer solicitor 律师", "vet 兽医", "bank 银行"],
  ...["parents 家长", "visa 签证", "exam 考试", "yoga 瑜伽", "pilates 普拉提", "piano 钢琴"],
  ...["swim swimming 游泳", "tennis 网球", "badminton 羽毛球", "standup 站会", "budget 预算"],
  ...["movie film cinema 电影", "wedding 婚礼", "coffee 咖啡", "massage 按摩", "train 火车 高铁"],
  ...["workshop 工作坊", "吃饭 聚餐 饭局", "practice training 训练", "game match 比赛"],
  ...["hotpot 火锅", "pottery 陶艺", "airport 机场 接机", "choir 合唱", "rehearsal 彩排 排练"],
  ...["lecture seminar 讲座", "basketball 篮球", "concert 音乐会 演唱会", "vaccine jab 疫苗"],
].map((line) => line.split(" "));

const plainly = (text: string) =>
  text.replace(
    /\b(?:one|1)[- ](?:on|to)[- ](?:one|1)(?=s?\b)|\b1[:-]1(?=s?\b)|\b1on1\b|一对一/gi,
    " 1on1",
  );

/** The words that could name a title, a person or a place. */
export const specificWords = (text: string) =>
  wordsIn(plainly(text).replace(HAN_SMALL_WORDS, " ")).filter(
    (word) => !SMALL_WORDS.has(word) && !KIND_WORDS.test(word),
  );

const segmenter = new Intl.Segmenter("zh", { granularity: "word" });

/** A run of Chinese as the longest stretches that a text has too, and the words between them. */
function hanParts(run: string, text: string): string[] {
  for (let length = run.length; length > 1; length--)
    for (let from = 0; from + length <= run.length; from++)
      if (text.includes(run.slice(from, from + length)))
        return [
          ...hanParts(run.slice(0, from), text),
          run.slice(from, from + length),
          ...hanParts(run.slice(from + length), text),
        ];
  return [...segmenter.segment(run)].map(({ segment }) => segment);
}

/** "Dept" and "wkshop" keep a word's first and last letters, and some between them in order. */
const abbreviates = (short: string, word: string) =>
  short.length > 3 &&
  short.replace(/[^aeiou]/g, "").length < 2 &&
  word.length > short.length + 1 &&
  word.length > 6 &&
  word.startsWith(short.charAt(0)) &&
  word.endsWith(short.slice(-1)) &&
  distance(short, word) === word.length - short.length;

function isNear(word: string, text: string, words: string[]): boolean {
  const has = (each: string) => (isChinese(each) ? text.includes(each) : words.includes(each));
  if (
    SYNONYMS.some(
      (set) =>
        set.some((each) => (isChinese(each) ? word.includes(each) : each === word)) &&
        set.some(has),
    )
  )
    return true;
  // 周会 is short for 周例会.
  if (isChinese(word)) return word.length > 1 && new RegExp([...word].join(".{0,2}")).test(text);
  return words.some(
    (other) =>
      stemmer(other) === stemmer(word) ||
      abbreviates(word, other) ||
      (word.length > 3 && (isSlipFor(word, other) || (word.length > 4 && other.startsWith(word)))),
  );
}

interface Fit {
  /** Higher is better, and 0 is no fit. */
  score: number;
  /** False when some of the words speak against it. */
  sure: boolean;
}

const NO_FIT = { score: 0, sure: false };

/** @param named the words that are surely names of people. */
function fitOf(event: Occurrence, words: string[], named: string[], calendar: Calendar): Fit {
  const names = plainly(namesOf(event));
  if (holdsWords(names, words)) return { score: 2, sure: true };
  const text = `${names} , ${event.location ?? ""}`.toLowerCase();
  const own = wordsIn(text);
  const people = wordsIn(peopleOf(event).join());
  const parts = words
    .flatMap((word) => (isChinese(word) ? hanParts(word, text) : word))
    .filter((word) => !(event.rules && HOW_OFTEN.test(word)));
  const isFound = (word: string) =>
    isChinese(word) && word.length === 1
      ? LOOSE.test(word)
        ? text.includes(word)
        : isNear(word, text, own)
      : holdsWords(text, [word]) ||
        // A word that the calendar has elsewhere is no slip for one here.
        isNear(
          word,
          text,
          calendar.knows(word) ? own.filter((each) => stemmer(each) === stemmer(word)) : own,
        );
  const found = parts.filter(isFound);
  const missed = parts.filter((word) => !found.includes(word) && !LOOSE.test(word));
  const telling = found.filter((word) => !LOOSE.test(word) && !COMMON.test(word));
  if (!found.length || (missed.length && found.every((word) => LOOSE.test(word)))) return NO_FIT;
  const against = missed.some(
    (word) =>
      COMMON.test(word) ||
      HOW_OFTEN.test(word) ||
      named.some((name) => name.includes(word)) ||
      termsIn(word).some((term) => calendar.knows(term)),
  );
  const onlyPerson = missed.length > 0 && telling.every((word) => people.includes(word));
  const weight = (list: string[]) => list.reduce((sum, word) => sum + weightOf(word), 0);
  return {
    score: weight(found) / weight(parts),
    sure: !missed.length || (telling.length > 0 && !against && !onlyPerson),
  };
}

/** The events that fit best, and whether to trust that. */
export function bestFits(events: Occurrence[], text: string, words: string[], calendar: Calendar) {
  const named = specificWords(/(?:\bwith |[和与跟])(.+?)(?:的|$)/i.exec(text)?.[1] ?? "").slice(
    0,
    1,
  );
  const known = new Map<string, Fit>();
  const fits = events.map((event) => {
    const key = namesOf(event) + event.location + event.rules;
    const fit = known.get(key) ?? fitOf(event, words, named, calendar);
    known.set(key, fit);
    return { event, ...fit };
  });
  const sure = fits.some((fit) => fit.sure);
  const best = fits.reduce(
    (most, fit) => (fit.sure === sure ? Math.max(most, fit.score) : most),
    0,
  );
  return {
    sure,
    events: fits.flatMap((fit) =>
      best && fit.sure === sure && fit.score === best ? fit.event : [],
    ),
  };
}

/** The share of an event's own words that a longer text has. */
export function shareIn(text: string): (event: Occurrence) => number {
  const lower = plainly(text).toLowerCase();
  const words = [...new Set(wordsIn(lower))];
  const known = new Map<string, number>();
  const has = (word: string) => {
    if (!known.has(word)) known.set(word, Number(isNear(word, lower, words)));
    return known.get(word) ?? 0;
  };
  return (event) => {
    const own = specificWords(namesOf(event)).flatMap((word) =>
      isChinese(word) ? hanParts(word, lower) : word,
    );
    const sum = (value: (word: string) => number) =>
      own.reduce((total, word) => total + weightOf(word) * value(word), 0);
    return (
      sum(has) /
      Math.max(
        0.6,
        sum(() => 1),
      )
    );
  };
}
