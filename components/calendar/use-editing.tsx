import { useState } from "preact/hooks";
import type { Pencilled } from "../../lib/agent/proposals";
import { blankDraft } from "../../lib/calendar/browsing";
import type { Scope } from "../../lib/calendar/change";
import { type Draft, draftOf } from "../../lib/calendar/draft";
import type { Edit } from "../../lib/calendar/editor";
import type { Occurrence } from "../../lib/calendar/event";
import { titleOf } from "../../lib/calendar/words";
import { download } from "../../lib/platform/files";
import { ask } from "../../lib/platform/messages";
import { Dialog } from "../dialog";
import { useHabits } from "../habits";
import { useAttempt } from "../hooks";
import { EventDetails } from "./event-details";
import { EventForm } from "./event-form";
import { ScopeQuestion } from "./scope-choice";

/** With neither a draft nor a drop, the event is deleted. */
type Wish = Pick<Edit, "draft" | "dropped">;

type Open =
  | { kind: "details"; event: Occurrence }
  | { kind: "form"; event?: Occurrence; draft: Draft }
  | { kind: "scope"; event: Occurrence; wish: Wish };

/** The user's own changes, and the dialog that each may need. */
export function useEditing(onChat: (chat: string) => unknown) {
  const habits = useHabits();
  const [open, setOpen] = useState<Open>();
  const { error, attempt, clear } = useAttempt();
  const show = (next?: Open) => {
    clear();
    setOpen(next);
  };

  async function change(event: Occurrence | undefined, wish: Wish, scope?: Scope) {
    if (event?.key && !scope) return show({ kind: "scope", event, wish });
    if (await attempt(ask("edit", { event, scope, ...wish }))) setOpen(undefined);
    // What was typed is kept, beside the reason that it was refused.
    else if (wish.draft) setOpen({ kind: "form", event, draft: wish.draft });
  }
  const save = (event?: Occurrence) =>
    attempt(
      download(`${event ? titleOf(event).slice(0, 60) : "Pencil In"}.ics`, (ticket) =>
        ask("exportIcs", { ticket, uid: event?.uid }),
      ),
    );

  function content(shown: Open) {
    const { event } = shown;
    if (shown.kind === "form")
      return (
        <EventForm
          initial={shown.draft}
          action="Save"
          error={error}
          onSave={(draft) => change(event, { draft })}
          onCancel={() => show()}
        />
      );
    if (shown.kind === "scope") {
      const { draft, dropped } = shown.wish;
      return (
        <ScopeQuestion
          action={draft ? "Save" : dropped ? "Move" : "Delete"}
          wholeOnly={draft && draft.repeat !== (shown.event.rules?.[0] ?? "")}
          error={error}
          onChoose={(scope) => change(event, shown.wish, scope)}
          onCancel={() => show(draft && { kind: "form", event, draft })}
        />
      );
    }
    return (
      <EventDetails
        event={shown.event}
        error={error}
        onEdit={() => show({ kind: "form", event, draft: draftOf(shown.event, habits.zone) })}
        onDelete={() => change(event, {})}
        onExport={() => save(event)}
      />
    );
  }

  return {
    change,
    save,
    error: open ? undefined : error,
    undo: () => attempt(ask("lastEdit", {}).then((last) => last && ask("undoEdit", last))),
    open: (event: Occurrence | Pencilled) =>
      "chat" in event ? onChat(event.chat) : show({ kind: "details", event }),
    create: (span: { start: string; end?: string }) =>
      show({ kind: "form", draft: blankDraft(span, habits) }),
    dialog: open && (
      <Dialog title={open.event ? titleOf(open.event) : "New event"} onClose={() => show()}>
        {content(open)}
      </Dialog>
    ),
  };
}

export type Editing = ReturnType<typeof useEditing>;
