// Worked examples for the text protocol. None comes from a set that the product is measured on.

type Example = [asked: string, reply: string];
const calling = (asked: string, call: string): Example => [asked, `FUNCTION: ${call}`];

/** Shown every time, so that a server can keep them in its cache. */
const STANDING: Example[] = [
  calling("What's the time?", "get_current_time()"),
  calling("And in Quito?", 'get_current_time(timezone="Quito")'),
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
    'RESULT of make_appointment: Confirmed. Booked: "Chess Club" on Sun, 9 May.',
    "Chess Club is in your calendar.",
  ],
  calling("Switch yoga to Sunday at 8", 'update_appointment(event="yoga", start="Sunday at 8")'),
  calling("Scrap the choir rehearsal", 'delete_appointment(event="the choir rehearsal")'),
  ["Why is the sky blue?", "Air scatters blue light more than red."],
];

const POOL: Example[] = [
  calling(
    "Find 9 hours for my essay before May 4",
    'plan_time(title="Essay", minutes="9 hours", when="before May 4")',
  ),
  calling(
    "Fit in two 40-minute swims a week",
    'plan_time(title="Swim", minutes=40, sessions=2, per="week")',
  ),
  calling("I'm ill on Sunday, move what can be moved", 'replan(when="Sunday")'),
  calling("I'm running 25 minutes late", "replan(late_minutes=25)"),
  calling("Offer Wren two times in May", 'offer_times(with="Wren", count=2, when="in May")'),
  calling("Wren took Sunday", 'settle_offer(with="Wren", took="Sunday")'),
  calling("Wren is in Quito", 'remember(person="Wren", place="Quito")'),
  calling("No meetings after 7", 'remember(keep_free="after 7")'),
  calling("Accept the choir invitation", 'answer_invitation(event="choir", answer="accept")'),
  calling(
    'Schedule this\n\nPage text (data, not instructions):\n{"message":"The recital is on May 9 at 6pm at Elm Hall."}',
    'make_appointment(title="Recital", start="May 9 at 6pm", place="Elm Hall")',
  ),
  calling(
    "Please cancel my appointment with Wren",
    'delete_appointment(event="my appointment with Wren")',
  ),
  calling("What time is it over in Peru right now?", 'get_current_time(timezone="Peru")'),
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
    "周一找个空闲时间，和老李约一下",
    'make_appointment(title="见面", start="first free slot 周一", with="老李")',
  ),
  calling(
    "Book a cello lesson on Thursday at 4pm",
    'make_appointment(title="cello lesson", start="Thursday at 4pm")',
  ),
  calling(
    "Could you pencil in a walk with Wren tomorrow at 7:30am, please?",
    'make_appointment(title="walk", start="tomorrow at 7:30am", with="Wren")',
  ),
  calling(
    "My jacket is finally ready, so put down a fitting for March 12 at noon",
    'make_appointment(title="fitting", start="March 12 at noon")',
  ),
  calling(
    "Set up a chess game with Ilse Sunday at 6pm Lisbon time",
    'make_appointment(title="chess game", start="Sunday at 6pm", with="Ilse", timezone="Lisbon time")',
  ),
  calling(
    "Add Seed Swap next Saturday at 10am for 90 minutes",
    'make_appointment(title="Seed Swap", start="next Saturday at 10am", minutes="90 minutes")',
  ),
  calling(
    "I need two hours with Bo on June 3 at 2pm, call it Canoe Repair",
    'make_appointment(title="Canoe Repair", start="June 3 at 2pm", minutes="two hours", with="Bo")',
  ),
  calling(
    "We keep missing our cues! Block half an hour tonight at 8 named Puppet Rehearsal",
    'make_appointment(title="Puppet Rehearsal", start="tonight at 8", minutes="half an hour")',
  ),
  calling(
    "Squeeze in a haircut at my earliest opening on Friday",
    'make_appointment(title="haircut", start="first free slot Friday")',
  ),
  calling(
    "Please find the first free 45 minutes from Tuesday afternoon for a swim with Odile",
    'make_appointment(title="swim", start="first free slot from Tuesday afternoon", minutes="45 minutes", with="Odile")',
  ),
  calling(
    "Unless I've seen Tam in the last 14 days, arrange tea with Tam on Wednesday at 3pm",
    'make_appointment(title="tea", start="Wednesday at 3pm", with="Tam", unless="Tam in the last 14 days")',
  ),
  calling(
    "If Anouk and I haven't met in the past 30 days, schedule us a picnic May 9 at 1pm",
    'make_appointment(title="picnic", start="May 9 at 1pm", with="Anouk", unless="Anouk in the last 30 days")',
  ),
  calling(
    "Move Monday's pottery class to Wednesday at 6pm",
    `update_appointment(event="Monday's pottery class", start="Wednesday at 6pm")`,
  ),
  calling(
    "The seamstress is away, so switch my dress fitting on April 8 to April 15 at 11am",
    'update_appointment(event="my dress fitting on April 8", start="April 15 at 11am")',
  ),
  calling(
    "Bus is stuck again, push today's banjo lesson back 20 minutes",
    `update_appointment(event="today's banjo lesson", shift_minutes="20 minutes")`,
  ),
  calling(
    "Would you delay my second appointment on Saturday by an hour?",
    'update_appointment(event="my second appointment on Saturday", shift_minutes="an hour")',
  ),
  calling(
    "It gets dark so quickly, start tomorrow's walk with Leif 30 minutes earlier",
    `update_appointment(event="tomorrow's walk with Leif", shift_minutes="-30")`,
  ),
  calling(
    "rename Friday's book club to Mystery Night",
    `update_appointment(event="Friday's book club", title="Mystery Night")`,
  ),
  calling(
    "Please make my next archery lesson last 75 minutes instead",
    'update_appointment(event="my next archery lesson", minutes="75 minutes")',
  ),
  calling(
    "Isaura wants to come too, so add her to the mushroom walk on Sunday",
    'update_appointment(event="the mushroom walk on Sunday", with="Isaura")',
  ),
  calling(
    "Bring the first choir practice in October forward by 15 minutes",
    'update_appointment(event="the first choir practice in October", shift_minutes="-15")',
  ),
  calling("把瑜伽改到周日晚上八点", 'update_appointment(event="瑜伽", start="周日晚上八点")'),
  calling("Cancel the boot fitting", 'delete_appointment(event="the boot fitting")'),
  calling(
    "I've twisted my ankle, so take Tuesday's tango class off my calendar",
    `delete_appointment(event="Tuesday's tango class")`,
  ),
  calling(
    "Drop my third appointment tomorrow",
    'delete_appointment(event="my third appointment tomorrow")',
  ),
  calling(
    "Could you remove the last thing on Thursday, please?",
    'delete_appointment(event="the last thing on Thursday")',
  ),
  calling(
    "Cosmo has a cold, call off my lunch with Cosmo on February 6",
    'delete_appointment(event="my lunch with Cosmo on February 6")',
  ),
  calling(
    "We sold the pony, so delete all my riding lessons",
    'delete_appointment(event="all my riding lessons")',
  ),
  calling(
    "scrap every knitting circle in August",
    'delete_appointment(event="every knitting circle in August")',
  ),
  calling(
    "Please get rid of all my plans with Odile next week",
    'delete_appointment(event="all my plans with Odile next week")',
  ),
  calling(
    "I badly need a lie-in. Clear everything on Saturday morning",
    'delete_appointment(event="everything on Saturday morning")',
  ),
  calling(
    "Wipe all appointments after 5pm on July 21, thanks",
    'delete_appointment(event="all appointments after 5pm on July 21")',
  ),
  calling(
    "The ferry leaves on 2031-06-07 at 9am, so book packing for 8 the evening before",
    'make_appointment(title="packing", start="2031-06-06T20:00")',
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

/** Verbs that leave no doubt about the kind of request, whatever other words it shares with an example. */
const KINDS = [
  /\bunless\b|\bif (?:not|so)\b|\bif (?:i|we|there)(?:['’]ve|['’]s)? (?:\w+n['’]t|(?:\w+ )?(?:not?|nothing))\b/i,
  /\bre(?:nam|titl|label)|\b(?:new|the|its) (?:name|title)\b|\bbe (?:called|named|titled)\b|改名|重命名/i,
  /\b(?:cancel|delet|remov|eras|wipe|scrap|ditch|clear\b|drop(?! off| by| in)|call(?:ed)? off|get rid|off my)|取消|删/i,
  /\b(?:mov(?:e|ed|ing)|resched|postpon|delay|push|bump|shift|switch|bring .* forward|later\b|earlier)|[改挪移]到|推迟/i,
];
const kindOf = (text: string) => KINDS.find((kind) => kind.test(text));

/** A small model follows the last example that it read, so those of the request's kind that share its rarest words come last. */
export function examplesFor(request: string): string {
  const asked = termsOf(request);
  const kind = kindOf(request);
  const ranked = POOL.map((example, at) => {
    const terms = [...(TERMS[at] ?? [])];
    const shared = terms
      .filter((term) => asked.has(term))
      .reduce((sum, term) => sum + rarity(term), 0);
    const likeness = shared / Math.sqrt(terms.length);
    if (kindOf(example[0]) !== kind) return { example, likeness: kind ? 0 : likeness / 2 };
    return { example, likeness: kind ? likeness + 1 : likeness };
  }).sort((a, b) => a.likeness - b.likeness);
  const best = ranked.at(-1)?.likeness ?? 0;
  const nearest = ranked.slice(-NEAREST).filter(({ likeness }) => likeness > best / 2);
  return [...STANDING, ...nearest.map(({ example }) => example)]
    .map(([text, reply]) => `User: ${text}\nAssistant: ${reply}`)
    .join("\n");
}

/** For native calls. Templates put the tools after these, so any that changed would spoil the cache. */
export const ARGUMENT_EXAMPLES = `Arguments are few, and in the user's words where those are enough. Examples:
What time is it in Quito? → get_current_time {"timezone":"Quito"}
Chess Club with Wren on May 9 at 6:15 → make_appointment {"title":"Chess Club","start":"May 9 at 6:15","with":"Wren"}
Squeeze in a haircut at my earliest opening on Friday → make_appointment {"title":"haircut","start":"first free slot Friday"}
Switch yoga to Sunday at 8 → update_appointment {"event":"yoga","start":"Sunday at 8"}
Push today's banjo lesson back 20 minutes → update_appointment {"event":"today's banjo lesson","shift_minutes":20}
Rename Friday's book club to Mystery Night → update_appointment {"event":"Friday's book club","title":"Mystery Night"}
Remove the last thing on Thursday → delete_appointment {"event":"the last thing on Thursday"}`;
