// Where the cursor stands in JSON that is being typed, and so is seldom whole.

export type Path = (string | number)[];

interface Position {
  /** Of the value here or, at a field's name, of its object. */
  path: Path;
  isName: boolean;
  /** The word or string here, quotes included. It may be empty. */
  from: number;
  to: number;
  /** The object's other field names. */
  others: string[];
  /** The tokens on either side. */
  before: string;
  after: string;
}

interface Level {
  /** The present field's name, or in a list the item's index. */
  key: string | number;
  names: string[];
}

const TOKEN = /"(?:[^"\\\n]|\\.)*"?|[{}[\]:,]|[^\s"{}[\]:,]+/g;

export function isPunctuation(token: string): boolean {
  return token.length === 1 && "{}[]:,".includes(token);
}

export function unquoted(token: string): string {
  return token.replace(/^"|"$/g, "");
}

export function positionAt(text: string, cursor: number): Position {
  const tokens = new RegExp(TOKEN);
  const levels: Level[] = [];
  let before = "";
  let match = tokens.exec(text);
  for (; match && tokens.lastIndex < cursor + Number(isPunctuation(match[0])); match = tokens.exec(text)) {
    follow(levels, match[0], before);
    before = match[0];
  }
  let [from, to] = [cursor, cursor];
  if (match && match.index <= cursor && !isPunctuation(match[0])) {
    [from, to] = [match.index, tokens.lastIndex];
    match = tokens.exec(text);
  }
  const after = match?.[0] ?? "";
  const level = levels.at(-1);
  const isName = typeof level?.key === "string" && before !== ":";
  const path = (isName ? levels.slice(0, -1) : levels).map(({ key }) => key);

  const depth = levels.length;
  for (let last = before; isName && match && levels.length >= depth; match = tokens.exec(text)) {
    follow(levels, match[0], last);
    last = match[0];
  }
  return { path, isName, from, to, others: level?.names ?? [], before, after };
}

function follow(levels: Level[], token: string, before: string) {
  const level = levels.at(-1);
  if (token === "{" || token === "[") levels.push({ key: token === "{" ? "" : 0, names: [] });
  else if (token === "}" || token === "]") levels.pop();
  else if (token === "," && typeof level?.key === "number") level.key++;
  else if (token === ":" && typeof level?.key === "string") {
    level.key = unquoted(before);
    level.names.push(level.key);
  }
}
