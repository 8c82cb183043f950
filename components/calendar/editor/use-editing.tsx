import { useRef, useState } from "preact/hooks";
import type { ProposedOccurrence } from "../../../lib/agent/card/proposals";
import { t } from "../../../lib/base/translate";
import type { Scope } from "../../../lib/calendar/change";
import { type Draft, draftOf } from "../../../lib/calendar/editing/draft";
import type { Edit } from "../../../lib/calendar/editing/editor";
import type { Occurrence } from "../../../lib/calendar/event";
import { blankDraft } from "../../../lib/calendar/views/browsing";
import { titleOf } from "../../../lib/calendar/views/words";
import { download } from "../../../lib/platform/files";
import { ask } from "../../../lib/platform/messages";
import type { Warning } from "../../../lib/scheduling/warnings";
import { Alert, Question } from "../../controls";
import { Dialog } from "../../dialog";
import { useAttempt } from "../../hooks";
import { usePreferences } from "../../preferences";
import { CalendarChoice, useCalendarList } from "../calendar-list";
import { EventDetails } from "./event-details";
import { EventForm } from "./event-form";
import { ScopeQuestion } from "./scope-choice";
import { UNDONE_WITHIN } from "./undo-bar";
import { CautionList, cautionOf } from "./warnings";

/** With neither a draft nor a drop, the event is deleted. */
type Intent = Pick<Edit, "draft" | "dropped">;

type Open =
  | { kind: "details"; event: Occurrence }
  | { kind: "form"; event?: Occurrence; draft: Draft }
  | { kind: "scope"; event: Occurrence; intent: Intent }
  | { kind: "warnings"; event?: Occurrence; intent: Intent; scope?: Scope; warnings: Warning[] };

const actionOf = ({ draft, dropped }: Intent) => (draft ? t`Save` : dropped ? t`Move` : t`Delete`);

/** The user's own changes, and the dialog that each may need. */
export function useEditing(onThread: (threadId: string) => unknown) {
  const preferences = usePreferences();
  const calendarList = useCalendarList();
  const [calendar, setCalendar] = useState<string>();
  const [open, setOpen] = useState<Open>();
  const { error, attempt, clear } = useAttempt();
  /** The form as it was opened, and as it is now. */
  const form = useRef<{ opened?: Draft; typed?: Draft }>({});
  const [leaving, setLeaving] = useState(false);
  const busy = useRef(false);
  const show = (next?: Open) => {
    clear();
    setLeaving(false);
    setOpen(next);
  };
  function showForm(draft: Draft, event?: Occurrence) {
    form.current = { opened: draft };
    show({ kind: "form", event, draft });
  }
  const back = (event: Occurrence | undefined, { draft }: Intent) =>
    show(draft && { kind: "form", event, draft });

  /** Escape and the close button never lose what was typed. */
  function close(shown: Open) {
    const { opened, typed } = form.current;
    if ("intent" in shown) back(shown.event, shown.intent);
    else if (shown.kind === "form" && JSON.stringify(typed) !== JSON.stringify(opened))
      setLeaving(!leaving);
    else show();
  }

  /** @param warned the user has seen what else the change does. */
  async function change(
    event: Occurrence | undefined,
    intent: Intent,
    scope?: Scope,
    warned = false,
  ) {
    if (event?.key && !scope) return show({ kind: "scope", event, intent });
    if (busy.current) return;
    busy.current = true;
    const edit = { event, scope, calendar, ...intent };
    async function askOrStore() {
      const warnings = warned ? [] : await ask("consequences", edit);
      if (warnings.some(({ kind }) => kind !== "blocked"))
        return setOpen({ kind: "warnings", event, intent, scope, warnings });
      await ask("edit", edit);
      setOpen(undefined);
    }
    // What was typed is kept, beside the reason that it was refused.
    if (!(await attempt(askOrStore())) && intent.draft)
      setOpen({ kind: "form", event, draft: intent.draft });
    busy.current = false;
  }
  const exportIcs = (event?: Occurrence) =>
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
          event={event}
          onInput={(typed) => Object.assign(form.current, { typed })}
          action={t`Save`}
          error={error}
          onSave={(draft) => change(event, { draft })}
          onCancel={() => show()}
        >
          {!event && (
            <CalendarChoice
              label={t`Save to`}
              value={calendar ?? calendarList.defaultId}
              onChange={setCalendar}
            />
          )}
        </EventForm>
      );
    if (shown.kind === "warnings") {
      const { intent, scope, warnings } = shown;
      const { draft } = intent;
      return (
        <>
          <CautionList
            cautions={warnings.map((warning) => cautionOf(warning, preferences))}
            onFix={({ rule }) =>
              draft && rule && change(event, { draft: { ...draft, repeat: rule } }, scope)
            }
          />
          <Alert>{error}</Alert>
          <div class="actions">
            <button
              type="button"
              class="primary"
              onClick={() => change(event, intent, scope, true)}
            >
              {actionOf(intent)}
            </button>
            <button type="button" class="quiet" onClick={() => back(event, intent)}>
              {t`Cancel`}
            </button>
          </div>
        </>
      );
    }
    if (shown.kind === "scope") {
      const { draft } = shown.intent;
      return (
        <ScopeQuestion
          action={actionOf(shown.intent)}
          wholeOnly={draft && draft.repeat !== (shown.event.rules?.[0] ?? "")}
          error={error}
          onChoose={(scope) => change(event, shown.intent, scope)}
          onCancel={() => back(event, shown.intent)}
        />
      );
    }
    return (
      <EventDetails
        event={shown.event}
        error={error}
        onEdit={() => showForm(draftOf(shown.event, preferences.zone), event)}
        onDelete={() => change(event, {})}
        onExport={() => exportIcs(event)}
        onAnswer={async (answer, text) => {
          const [threadId, { uid, key }] = [crypto.randomUUID(), shown.event];
          if (await attempt(ask("answer", { threadId, text, uid, key, answer })))
            onThread(threadId);
        }}
      />
    );
  }

  return {
    change,
    exportIcs,
    error: open ? undefined : error,
    undo: () =>
      attempt(
        ask("lastEdit", {}).then((last) =>
          last && last.at > Date.now() - UNDONE_WITHIN ? ask("undoEdit", last) : undefined,
        ),
      ),
    open: (event: Occurrence | ProposedOccurrence) =>
      "threadId" in event ? onThread(event.threadId) : show({ kind: "details", event }),
    create(span: { start: string; end?: string }) {
      setCalendar(undefined);
      showForm(blankDraft(span, preferences));
    },
    dialog: open && (
      <Dialog title={open.event ? titleOf(open.event) : t`New event`} onClose={() => close(open)}>
        {leaving && (
          <Question
            warning={t`What you typed has not been saved.`}
            action={t`Discard`}
            cancel={t`Keep editing`}
            onYes={() => show()}
            onCancel={() => setLeaving(false)}
          />
        )}
        <div class="contents" hidden={leaving}>
          {content(open)}
        </div>
      </Dialog>
    ),
  };
}

export type Editing = ReturnType<typeof useEditing>;
