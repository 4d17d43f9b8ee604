import { clsx } from "clsx";
import { X } from "lucide-react";
import { Dialog } from "radix-ui";
import { type ReactNode, useState } from "react";
import { Button, IconButton } from "./button";
import { Form, Submit } from "./form";

const WIDTHS = { small: "max-w-md", medium: "max-w-3xl", large: "max-w-7xl" };

interface ModalProps {
  title: string;
  description?: ReactNode;
  width?: keyof typeof WIDTHS;
  onClose(): void;
  children: ReactNode;
}

const isIn = ({ target }: Event, selector: string): boolean =>
  target instanceof Element && target.closest(selector) !== null;

/** Open for as long as it is rendered. */
export function Modal({ title, description, width = "small", onClose, children }: ModalProps) {
  const [opener] = useState(() => document.activeElement as HTMLElement | null);
  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Portal>
        <Dialog.Overlay className="fixed inset-0 z-40 grid overflow-y-auto bg-black/75 p-2 sm:p-6">
          <Dialog.Content
            {...(!description && { "aria-describedby": undefined })}
            className={clsx(
              "relative m-auto w-full animate-rise rounded-2xl border border-edge bg-panel p-4 shadow-2xl shadow-black outline-none sm:p-6",
              WIDTHS[width],
            )}
            onInteractOutside={(event) => isIn(event, ".toasts") && event.preventDefault()}
            onEscapeKeyDown={(event) => isIn(event, "[data-editing]") && event.preventDefault()}
            onCloseAutoFocus={() => opener?.focus()}
          >
            <div className="mb-5 pr-10">
              <Dialog.Title className="heading text-xl">{title}</Dialog.Title>
              {description && <Dialog.Description className="mt-1 text-dim">{description}</Dialog.Description>}
            </div>
            {children}
            <Dialog.Close asChild>
              <IconButton icon={X} label="Close" className="absolute top-4 right-4" />
            </Dialog.Close>
          </Dialog.Content>
        </Dialog.Overlay>
      </Dialog.Portal>
    </Dialog.Root>
  );
}

interface AskProps extends Omit<ModalProps, "children"> {
  /** The submit button's text. */
  action: string;
  /** The other button's, where "Cancel" would mislead. */
  dismiss?: string;
  failed: string;
  danger?: boolean;
  disabled?: boolean;
  onSubmit(value: (name: string) => string): Promise<unknown>;
  children?: ReactNode;
}

/** A form in a dialog, which closes once it has worked. Without fields, it is a confirmation. */
export function Ask({ action, dismiss = "Cancel", failed, danger, disabled, onSubmit, children, ...modal }: AskProps) {
  return (
    <Modal {...modal}>
      <Form failed={failed} onSubmit={(value) => onSubmit(value).then(modal.onClose)}>
        {children}
        <div className="flex flex-wrap justify-end gap-2 pt-2">
          <Button variant="ghost" onClick={modal.onClose}>
            {dismiss}
          </Button>
          <Submit variant={danger ? "danger" : "primary"} {...(disabled && { disabled })}>
            {action}
          </Submit>
        </div>
      </Form>
    </Modal>
  );
}
