import type { Label, Role } from "./labels";
import type { Spot } from "./links";
import { isSingle, LINKED } from "./occasions";
import { LIKELY, type Marked, type MessageReader, type Span, type Time } from "./reader";

/** The words of a message that are about one event. */
export interface Parts {
  /** Best first, down to mere possibilities. */
  ranked(label: Label): (Span & { score: number; link: number })[];
  /** The likely ones, in the order of the text. */
  spans(label: Label): Span[];
  times(role: Role): Time[];
}

export function partsIn(marked: Marked, times: Time[], anchors: Spot[], reader: MessageReader) {
  const known = new Map<string, { all: Span[]; likely: Span[]; times: Time[] }>();
  function spotsOf(name: Label | Role) {
    const all = known.has(name) ? [] : marked.spans.filter(({ label }) => label === name);
    const spots = known.get(name) ?? {
      all,
      likely: all.filter(({ chance }) => chance > LIKELY),
      times: times.filter(({ role }) => role === name),
    };
    known.set(name, spots);
    return spots;
  }
  const single = isSingle(marked.kind) || marked.kind === "offer";
  const rows = new Set(anchors.map(({ line }) => line.row));
  const firstRow = anchors[0]?.line.row ?? 0;
  const weekly = times.every(
    ({ role, when, line }) =>
      role !== "when" || line.row < firstRow || when.anyWeek || !when.hasDay,
  );
  return (anchor: Spot): Parts => {
    const linked = <Each extends Spot>(spots: Each[], label: string, peers?: Spot[]) =>
      single || anchors.length < 2
        ? spots.map((spot) => ({ spot, link: spot.line.section === "quoted" ? 0.7 : 1 }))
        : reader.linked(anchor, spots, label, anchors, peers).map((each) =>
            // A rule or a term above all rows is that of each.
            /repeat|term/.test(label) && rows.size > 1 && each.spot.line.row < firstRow && weekly
              ? { ...each, link: 1 }
              : each,
          );
    const ranked = (label: Label) => {
      const { all, likely } = spotsOf(label);
      // The unlikely ones must not crowd out a likely one that is further off.
      const found = new Map(
        [all, likely]
          .flatMap((spots) => linked(spots, label, likely))
          .map((each) => [each.spot, each.link]),
      );
      // What its own row says, no other event's row says for it.
      const hasOwn = [...found.keys()].some(
        ({ line, chance }) => line.row === anchor.line.row && chance > LIKELY,
      );
      return [...found]
        .filter(
          ([{ line }]) => single || !hasOwn || line.row === anchor.line.row || !rows.has(line.row),
        )
        .map(([spot, link]) => ({ ...spot, link, score: spot.chance * link }))
        .sort((a, b) => b.score - a.score);
    };
    return {
      ranked,
      spans: (label) =>
        ranked(label)
          .filter(({ score }) => score > LIKELY)
          .sort((a, b) => a.at - b.at),
      times: (role) =>
        linked(spotsOf(role).times, `${role} time`)
          .filter(({ link }) => link > LINKED)
          .sort((a, b) => b.link - a.link)
          .map(({ spot }) => spot),
    };
  };
}
