// Worked examples for the text protocol. None comes from a set that the product is measured on.

type Example = [asked: string, reply: string];
const calling = (asked: string, call: string): Example => [asked, `FUNCTION: ${call}`];

/** Shown every time, so that a server can keep them in its cache. */
const STANDING: Example[] = [
  calling("What's the time?", "get_current_time()"),
  calling(
    "What's 8am Oslo on Sunday in Lima?",
    'convert_time(time="8am on Sunday", from="Oslo", to="Lima")',
  ),
  calling("Anything planned for Saturday morning?", 'check_calendar(when="Saturday morning")'),
  calling(
    "Put in 2 hours of Chess Club with Wren on May 9 at 6:15",
    'make_appointment(title="Chess Club", start="May 9 at 6:15", minutes="2 hours", with="Wren")',
  ),
  [
    'RESULT of make_appointment: The user confirmed. Booked: "Chess Club" on Sun, 9 May.',
    "Chess Club is in your calendar.",
  ],
  calling("Switch yoga to Sunday at 8", 'update_appointment(event="yoga", start="Sunday at 8")'),
  calling("Scrap the choir rehearsal", 'delete_appointment(event="the choir rehearsal")'),
  ["Why is the sky blue?", "Air scatters blue light more than red."],
];

const POOL: Example[] = [
  calling("What time is it over in Peru right now?", 'get_current_time(timezone="Peru")'),
  calling("time in Quito", 'get_current_time(timezone="Quito")'),
  calling("What time and date is it today?", "get_current_time()"),
  calling("请问开罗现在几点了", 'get_current_time(timezone="开罗")'),
  calling(
    "When it is 7pm in Quito on Friday, what time is that in Oslo?",
    'convert_time(time="7pm on Friday", from="Quito", to="Oslo")',
  ),
  calling("Convert 7:45 to Nairobi time", 'convert_time(time="7:45", to="Nairobi")'),
  calling(
    "开罗时间周五晚上八点是利马几点",
    'convert_time(time="周五晚上八点", from="开罗", to="利马")',
  ),
  calling("What do I have on Sunday?", 'check_calendar(when="Sunday")'),
  calling("When am I free this weekend?", 'find_free_slots(when="this weekend")'),
  calling("周六有什么安排", 'check_calendar(when="周六")'),
  calling(
    "后天晚上七点和老李打球",
    'make_appointment(title="打球", start="后天晚上七点", with="老李")',
  ),
  calling(
    "周一找个空闲时间,预约和老李喝茶",
    'make_appointment(title="喝茶", start="first free slot 周一", with="老李")',
  ),
  calling(
    "Find a free time on Monday and book a chat with Ilse",
    'make_appointment(title="Chat", start="first free slot on Monday", with="Ilse")',
  ),
  calling(
    "I miss Bo. Schedule us a 3 hour event named Kite Day on June 2 at 10",
    'make_appointment(title="Kite Day", start="June 2 at 10", minutes="3 hours", with="Bo")',
  ),
  calling(
    "Set up a fitting at 11 on Saturday, Lima time",
    'make_appointment(title="Fitting", start="Saturday at 11", timezone="Lima")',
  ),
  calling(
    "Check if Bo and I met in the last 2 weeks. If not, schedule a coffee in my first free slot after Sunday",
    'make_appointment(title="Coffee", start="first free slot after Sunday", with="Bo", unless="Bo in the last 2 weeks")',
  ),
  calling(
    "Unless I already saw Ilse in the past 12 days, book 20 minutes with her at my earliest opening from Monday",
    'make_appointment(title="Meeting", start="first free slot from Monday", minutes=20, with="Ilse", unless="Ilse in the past 12 days")',
  ),
  calling(
    "Move my first lesson with Wren on May 9 back by 2 hours",
    'update_appointment(event="my first lesson with Wren on May 9", shift_minutes="2 hours")',
  ),
  calling(
    "Delay yoga, or push it back: it should start 20 minutes later",
    'update_appointment(event="yoga", shift_minutes=20)',
  ),
  calling(
    "Bring the fitting forward by 10 minutes",
    'update_appointment(event="the fitting", shift_minutes=-10)',
  ),
  calling(
    "Rename the last lesson on June 20 to Piano exam",
    'update_appointment(event="the last lesson on June 20", title="Piano exam")',
  ),
  calling(
    "The next choir rehearsal should be called Carols. Change its name and title",
    'update_appointment(event="the next choir rehearsal", title="Carols")',
  ),
  calling(
    "Add Bo to the choir rehearsal",
    'update_appointment(event="the choir rehearsal", with="Bo")',
  ),
  calling("把瑜伽改到周日晚上八点", 'update_appointment(event="瑜伽", start="周日晚上八点")'),
  calling(
    "Could you cancel my first lesson on March 3?",
    'delete_appointment(event="my first lesson on March 3")',
  ),
  calling("Delete the next Kite Day", 'delete_appointment(event="the next Kite Day")'),
  calling("Yoga isn't happening, so take it off the calendar", 'delete_appointment(event="Yoga")'),
  calling(
    "Bo is ill. Call off my next lesson with him",
    'delete_appointment(event="my next lesson with Bo")',
  ),
  calling(
    "Ilse has left. Remove all my upcoming meetings with her",
    'delete_appointment(event="all my upcoming meetings with Ilse")',
  ),
  calling(
    "No more Kite Day. Cancel or delete all future ones",
    'delete_appointment(event="all future Kite Day")',
  ),
  calling(
    "Clear my meetings on Sunday, those before 4",
    'delete_appointment(event="my meetings on Sunday before 4")',
  ),
  calling("取消周日的瑜伽", 'delete_appointment(event="周日的瑜伽")'),
  ["How much protein is in an egg?", "About 6 grams."],
  ["What is the longest river of Africa?", "The Nile."],
  ["Write a short greeting for a neighbour", "Good morning, and welcome to the street!"],
  ["一斤是多少克?", "500克。"],
];
const NEAREST = 2;

/** Words, and pairs of Chinese characters. */
const termsOf = (text: string) =>
  new Set(
    [...text.toLowerCase().matchAll(/[a-z]+|(?=(\p{Script=Han}{2}))/gu)].map(
      ([word, pair]) => pair ?? word,
    ),
  );
const TERMS = POOL.map(([asked]) => termsOf(asked));
const rarity = (term: string) =>
  Math.log(POOL.length / TERMS.filter((terms) => terms.has(term)).length);

/** A small model follows the last example that it read, so those that share the rarest words with the request come last. */
export function examplesFor(request: string): string {
  const asked = termsOf(request);
  const ranked = POOL.map((example, at) => {
    const terms = [...(TERMS[at] ?? [])];
    const shared = terms
      .filter((term) => asked.has(term))
      .reduce((sum, term) => sum + rarity(term), 0);
    return { example, likeness: shared / Math.sqrt(terms.length) };
  }).sort((a, b) => a.likeness - b.likeness);
  const best = ranked.at(-1)?.likeness ?? 0;
  const nearest = ranked.slice(-NEAREST).filter(({ likeness }) => likeness > best / 2);
  return [...STANDING, ...nearest.map(({ example }) => example)]
    .map(([text, reply]) => `User: ${text}\nAssistant: ${reply}`)
    .join("\n");
}
