import "./dialog.css";
import { X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../lib/base/translate";
import { IconButton } from "./controls";

export function Dialog({
  title,
  onClose,
  children,
}: {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    // A dialog that is removed, not closed, does not give the focus back by itself.
    return () =>
      void setTimeout(
        () =>
          document.activeElement === document.body &&
          opener instanceof HTMLElement &&
          opener.focus(),
      );
  }, []);
  return (
    <dialog ref={dialog} aria-labelledby={id} onClose={onClose}>
      <header>
        <h2 id={id}>{title}</h2>
        <IconButton icon={X} label={t`Close`} onClick={onClose} />
      </header>
      {children}
    </dialog>
  );
}
