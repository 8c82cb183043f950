import type { Desk } from "../../calendar/desk";
import { knownIn } from "../../calendar/known";
import { holdsWords } from "../../calendar/search";
import { asksForAll, findTarget, idOf, SAYS, subjectOf } from "../../calendar/target";
import { withoutWhens } from "../../time/when";
import { clauseFor, isWords, momentsIn } from "./request";

const SEVERAL = /(?<!\bof )\b(?:my|the) (?:meetings|events|appointments|calls)\b/i;
const CUES = [SAYS.all, SAYS.following, SAYS.first, SAYS.nth, SAYS.next, SAYS.last];
const PRONOUN = /\b(?:with )?(?:them|him|her)\b/i;

const THAT_DAY = /\bthat (?:day|morning|afternoon|evening)\b|那天/i;

/** The event's time, which a clause of its own can give: "On May 9, cancel my last call". */
function momentFor(clause: string, asked: string, desk: Desk) {
  const [own] = momentsIn(clause, desk);
  const [sole, ...others] = momentsIn(asked, desk);
  if (own?.when.hasDay || !sole || others.length) return own;
  const [opening = ""] = withoutWhens(asked, [sole.when], "§").split(/[,:，]/);
  const standsAlone = opening.includes("§") && !subjectOf(opening).length;
  return standsAlone || THAT_DAY.test(clause) ? sole : own;
}

/** Words that came from an example or from nowhere say nothing of which clause is meant. */
function areInvented(words: string, asked: string, desk: Desk, matched: boolean): boolean {
  const subject = subjectOf(words);
  if (!subject.length || subject.some((word) => holdsWords(asked, [word]))) return false;
  const { title, people } = knownIn(asked, desk);
  return !matched || (Boolean(title ?? people[0]) && !momentsIn(asked, desk).length);
}

/** The model's words, without what nobody said and with what it left out. */
function restored(words: string, asked: string, desk: Desk, matched: boolean): string {
  const invented = areInvented(words, asked, desk, matched);
  // "The next Year-End Review" is not next year.
  const { title: given } = knownIn(words, desk);
  const untitled = (text: string) => (given ? text.replace(given, "…") : text);
  const clause = untitled(invented ? asked : clauseFor(words, asked));
  const said = momentFor(clause, untitled(asked), desk);
  const written = momentsIn(words, desk).map(({ when }) => when);
  // A day may be in another sentence, or in another message, so one that finds an event is left alone.
  const replaced = said || !matched || invented || SAYS.following.test(clause);
  let rest = (
    replaced
      ? withoutWhens(words, written).replace(/\b(?:on|at|in|before|after) +(?= |$)/gi, "")
      : words
  ).replace(PRONOUN, "");
  const timeless = withoutWhens(
    clause,
    momentsIn(clause, desk)
      .slice(0, 1)
      .map(({ when }) => when),
  );
  if (!matched)
    for (const word of subjectOf(rest).filter((each) => !holdsWords(asked, [each])))
      rest = rest.replace(new RegExp(`(?:with )?${word}`, "i"), "");
  const cues = CUES.flatMap((cue) => {
    const [word] = cue.exec(timeless) ?? [];
    if (!word && cue !== SAYS.all && replaced) rest = rest.replace(cue, "");
    return word && !cue.test(rest) ? word : [];
  });
  if (SEVERAL.test(timeless) && !asksForAll([...cues, rest].join(" "))) cues.push("all");
  const { title, people } = knownIn(subjectOf(rest).length ? timeless : asked, desk);
  const names = [title, people[0] && `with ${people[0]}`].filter(
    (name) => name && !holdsWords(rest, subjectOf(name)),
  );
  return [...cues, rest, ...names, said?.words].join(" ").replace(/\s+/g, " ").trim();
}

/**
 * Small models shorten "my first meeting on Friday" to "my first meeting", which is another event.
 * Gives the words to send back, if the user's own would name other events than the model's do.
 */
export function fullerEvent(words: string, asked: string, desk: Desk): string | undefined {
  if (!isWords(words)) return undefined;
  const named = (text: string) => {
    const { matches, all } = findTarget(text, desk);
    return `${matches.map(idOf)}${all && matches.length > 1 ? " all" : ""}`;
  };
  const matched = named(words) !== "";
  const fuller = restored(words, asked, desk, matched);
  const narrows = subjectOf(fuller).length > 0 || momentsIn(fuller, desk).length > 0;
  return narrows && named(fuller) !== named(words) ? fuller : undefined;
}
