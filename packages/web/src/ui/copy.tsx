import { Check, Copy } from "lucide-react";
import { useEffect, useState } from "react";
import { Button, type ButtonProps, IconButton } from "./button";
import { toast } from "./toasts";

/** The clipboard's own API is missing from pages served over plain HTTP. */
function copyBySelection(text: string): boolean {
  const supply = (event: ClipboardEvent): void => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", supply);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", supply);
  return copied;
}

export async function copyText(text: string, done?: string): Promise<boolean> {
  const copied = await Promise.resolve()
    .then(() => navigator.clipboard.writeText(text))
    .then(
      () => true,
      () => copyBySelection(text),
    );
  if (!copied) toast.error("The browser would not copy. Select the text and copy it by hand.");
  else if (done) toast.success(done);
  return copied;
}

interface CopyProps extends Pick<ButtonProps, "variant" | "size" | "icon" | "disabled"> {
  text: string;
  label: string;
  /** A toast, beside the button's own "Copied!". */
  done?: string;
  iconOnly?: boolean;
}

export function CopyButton({ text, label, done, iconOnly, icon = Copy, ...look }: CopyProps) {
  const [copied, setCopied] = useState(false);
  useEffect(() => {
    if (!copied) return;
    const timer = setTimeout(() => setCopied(false), 2000);
    return () => clearTimeout(timer);
  }, [copied]);
  const shared = { icon: copied ? Check : icon, onClick: () => void copyText(text, done).then(setCopied) };
  const words = copied ? "Copied!" : label;
  return iconOnly ? (
    <IconButton label={words} {...shared} />
  ) : (
    <Button {...look} {...shared}>
      {words}
    </Button>
  );
}
