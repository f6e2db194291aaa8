/** Starts a core. Each has its own memory and tables. */
export function load(): Promise<Core>;

/** Each solver returns plain JSON data, or throws an {@link InputError}. */
export interface Core {
  roll(text: string, options?: RollOptions): RollResult;
  stamp(text: string, options?: StampOptions): StampResult;
  cube(text: string, options?: CubeOptions): CubeResult;
  /** Builds every table now, the large ones of the two-phase search included. */
  warmUp(): void;
}

export type ErrorCode =
  | "syntax"
  | "range"
  | "truncated"
  | "shape"
  | "too-large"
  | "sticker-count"
  | "unknown-piece"
  | "twisted-corner"
  | "flipped-edge"
  | "swapped-pieces";

/** A place in the puzzle's text or, with `option`, in that option's. Both numbers count from 1. */
export interface Place {
  line?: number;
  column?: number;
  option?: string;
}

export class InputError extends Error implements Place {
  code: ErrorCode;
  line?: number;
  column?: number;
  option?: string;
}

/** Something that was guessed, skipped, or is beyond the judge's limits. */
export interface Note extends Place {
  code: string;
  message: string;
}

/** A whole number that may pass 2^53. */
export type Decimal = string;

export type Heading = "east" | "south" | "west" | "north";
export type Side = Heading | "top" | "bottom";
export type TraceColumn = "total" | "row" | "column" | "points" | "move" | "bottom" | "heading" | "skip";

export interface RollOptions {
  at?: Decimal | number | bigint;
  claimed?: Decimal | number | bigint;
  trace?: string;
  traceColumns?: TraceColumn[];
  traceBase?: 0 | 1;
}

export interface RollState {
  row: number;
  column: number;
  heading: Heading;
  faces: Record<Side, number>;
  score: Decimal;
}

export interface TraceReading {
  base: 0 | 1;
  showsStart: boolean;
  headingBeforeTurn: boolean;
  headingNumbers: Record<Heading, number>;
  /** The last three fields describe the first wrong line, if there is one. */
  columns: { meaning: TraceColumn; label: string; printed?: string; expected?: string | null; isRight?: boolean }[];
}

export interface RollResult {
  score: Decimal;
  /** After `start` moves the walk repeats every `length` moves, for `gain` points. Null if it does not within K. */
  lap: { start: Decimal; length: Decimal; gain: Decimal } | null;
  state?: RollState;
  claimIsRight?: boolean;
  mistakes?: { id: string; step: Decimal }[];
  firstDifference?: Decimal | null;
  trace?: TraceReading;
  notes: Note[];
}

export interface StampOptions {
  order?: number[] | string;
  set?: number;
}

export interface StampSet {
  score: number;
  order: number[];
  /** `cells` lists where the two orders leave different numbers, up to 2,000 of them. */
  yours?: { score: number; order: number[]; cells: { x: number; y: number; yours: number; best: number }[] };
}

export interface StampResult {
  sets: StampSet[];
  notes: Note[];
}

export type Colour = "white" | "yellow" | "green" | "blue" | "red" | "orange";
export type Method = "beginner" | "cfop" | "pochmann" | "pochmann-dean" | "two-phase";

export interface Hold {
  up: Colour;
  front: Colour;
}

export interface CubeOptions {
  method?: Method;
  hold?: Hold;
  cross?: Colour | "best";
  twoLook?: boolean;
  maxLength?: number;
  budgetMs?: number;
  index?: number;
  solution?: string;
  memo?: { edges?: string | string[]; corners?: string | string[] };
}

/** The moves from `start` up to `end`, counted from 0 in the result's `moves`. */
export interface Stretch {
  moves: string;
  start: number;
  end: number;
}

export interface CubePart extends Stretch {
  role: string;
  algorithm?: string;
  name?: string;
}

/** One piece, case or letter. Kinds, roles and facts follow the explanations, and may change with them. */
export interface CubeStep extends Stretch {
  stage: string;
  kind: string;
  hold: Hold;
  facts: Record<string, any>;
  parts: CubePart[];
}

export interface MemoCheck {
  correct: boolean;
  firstWrong: { kind: "edges" | "corners"; index: number } | null;
  buffer?: string;
  /** Null where the memo ends too soon. */
  typed?: string | null;
  /** Null where the memo should have ended. */
  expected?: string | null;
  expectedSticker?: string;
  /** Any unsolved sticker would have done. */
  needsBreak?: boolean;
  /** The memo fits this other sticker of the buffer. */
  readFrom?: string;
  /** The memo is right in this method's letters. */
  correctFor?: Method;
}

export interface CubeResult {
  facelets: string;
  hold: Hold;
  moves: string;
  length: number;
  stages: { id: string; moves: string }[];
  steps: CubeStep[];
  count: number;
  method?: Method;
  algorithmsToLearn?: number;
  cross?: Colour | null;
  isShortest?: boolean;
  memo?: { edges: string[]; corners: string[]; parity: boolean };
  memoCheck?: MemoCheck;
  solved?: boolean;
  /** Each stage that the user's solution passed, and after how many moves. */
  reached?: { id: string; step: number }[];
  notes: Note[];
}
