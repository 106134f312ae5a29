// What the table sends. oldmaid_qt/phones/pictures.py, game_picture.py and nodes.py make it.

type Message = { type: string; moment?: string; panel?: string; [field: string]: unknown };
type Send = (message: Message) => void;
type Style = Record<string, string>;
type Motion = {
  name: number;
  ms: number;
  delay: number;
  times: number;
  easing: string;
  frames: Keyframe[];
};
type Drawn = {
  is: string;
  style?: Style;
  src?: string;
  text?: string;
  parts?: Drawn[];
  drawing?: number;
  motion?: Motion;
};
// One that `isQuick` may be pressed again at once. A switch's ring goes to each that `isStop`.
type Control = { sends?: Message | null; isQuick?: boolean; isStop?: boolean };
type Button = Control & { id: string; words: string; icon: string; style?: Style; shape?: string };
type Thing = Control & {
  id?: string;
  words: string;
  style: Style;
  parts: Drawn[];
  isChosen?: boolean;
  canBeCarried?: boolean;
};
type List = { name: string; style: Style; things: Thing[]; invites?: boolean };
type Choice = Control & { words: string; language: string; chosen: boolean };
type Music = { path: string; volume: number; loops: boolean };
type Stage = {
  height: number;
  drawings: Record<string, Drawn[]>;
  startsOver: boolean;
  ground: Drawn[];
  sentence: Control & { style: Style; words: Style; least: number; parts: Drawn[] };
  buttons: Button[];
  flights: Drawn[];
  pictures: Thing[];
  noteStyle?: Style;
  noteIcon?: string;
  middle?: List;
  hand?: List;
  players?: List;
  you?: List;
  openHands?: Thing[];
  toys?: Thing[];
  front?: Drawn[];
};
type Picture = Partial<Stage> & {
  type: "picture";
  screen: string;
  title: string;
  language: string;
  direction: string;
  colors: Record<string, string>;
  size: number;
  plain: boolean;
  guard: number;
  offline: string;
  caption: string;
  note?: string;
  art?: string;
  field?: string;
  isPanel?: boolean;
  sections?: { title: string; lines: string[] }[];
  settings?: { name: string; choices: Choice[] }[];
  moment?: string;
  scan?: number;
  staysAwake?: boolean;
  music?: Music | null;
  game?: number;
  told?: number;
};
type Passage = { words: string; language: string; names: string[]; pitch: number };
type Saying = {
  type: "say";
  id: number;
  passages: Passage[];
  speed: number;
  sound?: string;
  pause?: number;
};
type Sound = { type: "sound"; path: string; volume: number; lead: number };
type News =
  | Picture
  | Saying
  | Sound
  | { type: "hush" | "beat" }
  | { type: "announce" | "refused"; words: string }
  | { type: "link"; token: string };
type Shapes = (Shape | false | null | undefined | "")[];
type Shape = {
  tag: string;
  id?: string;
  key?: string;
  placedAs?: string;
  attributes?: Record<string, string | boolean | undefined>;
  style?: Style;
  least?: number;
  motion?: Motion;
  text?: string;
  children?: Shapes;
  drawing?: () => Shapes;
  control?: Control;
};
