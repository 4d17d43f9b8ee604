import { clsx } from "clsx";
import { LoaderCircle, type LucideIcon } from "lucide-react";
import type { ComponentProps } from "react";
import { Link, type LinkProps } from "react-router-dom";

const VARIANTS = {
  primary: "bg-ember font-semibold text-coal shadow-[inset_0_1px_0_rgb(255_255_255/0.3)] not-disabled:hover:bg-glow",
  secondary: "border border-edge bg-raised font-medium text-ink not-disabled:hover:border-dim",
  ghost: "font-medium text-soft not-disabled:hover:bg-raised not-disabled:hover:text-ink",
  danger: "border border-bad/40 bg-bad/10 font-medium text-bad not-disabled:hover:bg-bad/20",
};
const SIZES = {
  small: "h-8 gap-1.5 px-2.5 text-xs",
  medium: "h-9 gap-2 px-3.5",
  large: "h-11 gap-2 px-5 text-[0.9375rem]",
};

interface Look {
  variant?: keyof typeof VARIANTS;
  size?: keyof typeof SIZES;
  icon?: LucideIcon;
}

const look = ({ variant = "secondary", size = "medium" }: Look, more?: string): string =>
  clsx(
    "inline-flex shrink-0 items-center justify-center rounded-lg whitespace-nowrap transition-colors disabled:opacity-50",
    VARIANTS[variant],
    SIZES[size],
    more,
  );

export type ButtonProps = Look & ComponentProps<"button"> & { busy?: boolean };

export function Button({ variant, size, icon: Icon, busy, disabled, className, children, ...rest }: ButtonProps) {
  return (
    <button type="button" disabled={disabled || busy} className={look({ variant, size }, className)} {...rest}>
      {busy ? <LoaderCircle className="animate-spin" /> : Icon && <Icon />}
      {children}
    </button>
  );
}

export function LinkButton({ variant, size, icon: Icon, className, children, ...rest }: Look & LinkProps) {
  return (
    <Link className={look({ variant, size }, className)} {...rest}>
      {Icon && <Icon />}
      {children}
    </Link>
  );
}

type IconButtonProps = ComponentProps<"button"> & { icon: LucideIcon; label: string; spin?: boolean; small?: boolean };

export function IconButton({ icon: Icon, label, spin, small, className, ...rest }: IconButtonProps) {
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      className={clsx(
        "inline-grid shrink-0 place-items-center rounded-md text-dim transition-colors not-disabled:hover:bg-white/8 not-disabled:hover:text-ink disabled:opacity-40 aria-pressed:bg-ember/12 aria-pressed:text-ember!",
        small ? "size-6" : "size-8",
        className,
      )}
      {...rest}
    >
      <Icon className={clsx(spin && "animate-spin", small && "size-3.5!")} />
    </button>
  );
}
