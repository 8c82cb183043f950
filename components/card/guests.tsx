import "./guests.css";
import { useState } from "preact/hooks";
import type { CardItem } from "../../lib/agent/thread";
import { isolated } from "../../lib/base/bidi";
import { t } from "../../lib/base/translate";
import { delivers } from "../../lib/calendar/homes";
import { isSameAddress, nameOfAttendee } from "../../lib/calendar/people/attendees";
import { useCalendarList } from "../calendar/calendar-list";
import { Check } from "../controls";
import type { Adjuster } from "./cautions";

const SOURCES = { page: t`from the page`, model: t`you did not give this address` };

function AddressField({ name, onGive }: { name: string; onGive(address: string): unknown }) {
  const [typed, setTyped] = useState("");
  return (
    <input
      type="email"
      aria-label={t`E-mail address of ${name}`}
      placeholder={t`Address of ${name}, to invite them`}
      value={typed}
      onInput={(event) => setTyped(event.currentTarget.value)}
      onChange={() => typed.trim() && onGive(typed.trim())}
    />
  );
}

/** Each person whom a change adds: a tick to invite them, a choice among namesakes, or a field for their address. */
export function Guests({ item: { review, notes }, onAdjust }: { item: CardItem } & Adjuster) {
  const calendarList = useCalendarList();
  const { after, before } = review;
  const mails = after && delivers(after.uid, calendarList);
  const rows = (after?.attendees ?? []).flatMap((person) => {
    const { address, invited } = person;
    const name = nameOfAttendee(person);
    const give = (given: string, ticked = true) =>
      onAdjust({ guest: { name, address: given, ticked } });
    const note = notes.find(
      (each) => each.kind === "guest" && isSameAddress(each.address, address),
    );
    const old = before?.attendees?.find((each) => nameOfAttendee(each) === name);
    if (old && (old.invited || !(invited || note))) return [];
    if (address) {
      const { from, ticked = true } = note?.kind === "guest" ? note : {};
      if (!mails && !from) return [];
      const label = t`Invite ${isolated(address)}` + (from ? ` (${SOURCES[from]})` : "");
      return (
        <Check
          key={name}
          label={label}
          checked={mails ? Boolean(invited) : ticked}
          onChange={(next) => give(address, next)}
        />
      );
    }
    const asked = notes.find((each) => each.kind === "namesakes" && each.name === name);
    if (asked?.kind !== "namesakes")
      return mails ? <AddressField key={name} name={name} onGive={give} /> : [];
    return (
      <div key={name} class="choices">
        <p class="warning">{t`Which ${name}? Until you choose, none is invited.`}</p>
        {asked.options.map((option) => (
          <button key={option.address} type="button" onClick={() => give(option.address)}>
            {[option.name, option.address].filter(Boolean).join(" · ")}
          </button>
        ))}
      </div>
    );
  });
  return rows.length ? <div class="guests">{rows}</div> : null;
}
