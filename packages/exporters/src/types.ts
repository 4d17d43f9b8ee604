import type { ContentOptions, Resource, Warn, Warning } from "@pcg-forge/core";

export interface BundleFile {
  /** Inside the bundle, with forward slashes. */
  path: string;
  content: string | Uint8Array;
}

export type BundleFormat = "godot" | "unity" | "unreal" | "json" | "csv";

export interface BundleOptions extends ContentOptions {
  /** Adds string tables, keyed `<id>.<field>`. */
  localise?: boolean;
  /** By id, from an earlier manifest: the file names that resources already have, and keep. */
  fileNames?: Readonly<Record<string, string>>;
  /** `false` leaves out the copy of the resources that lets a later export add to the bundle. */
  source?: boolean;
  /** Whether the game has a file at this path. Godot cannot load a resource that refers to a missing one. */
  hasAsset?: (path: string) => boolean;
  /** The audio that a resource names, as a voice's line does in `clip`. */
  clipAt?: (path: string) => Uint8Array | undefined;
  /** The ids in each of a recipe's sets, so that the game can list one. */
  sets?: Readonly<Record<string, readonly string[]>>;
  /** From `drawPictures`. */
  pictures?: Readonly<Record<string, { drawing: string; png: Uint8Array }>>;
  onWarning?: (warning: Warning) => void;
}

/** One resource in a bundle. */
export interface Entry {
  id: string;
  kind: string;
  resource: Resource;
  /** Its file's name, without folder or extension. */
  stem: string;
}

/** What every bundle is written from. */
export interface Contents {
  resources: readonly Resource[];
  /** The kinds that are present, each after those that it links to. */
  kinds: readonly { kind: string; plural: string; entries: readonly Entry[] }[];
  byId: ReadonlyMap<string, Entry>;
  /** The audio that the resources name, by path. */
  clips: ReadonlyMap<string, Uint8Array>;
  prefix: string;
  options: BundleOptions;
  warn: Warn;
}

/** Each file comes after those that it refers to, so a bundle that is half replaced in this order still loads. */
export type Bundler = (contents: Contents) => Iterable<BundleFile>;
