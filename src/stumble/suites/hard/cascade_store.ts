import { readFileSync } from "fs";

type Value = number | null;

interface Column {
  name: string;
  table: string;
  flags: string[];
  fallback: Value;
  ref?: { target: string; onDelete: string; onUpdate: string };
}

/** Rows are never changed, so a snapshot is just the list of them. */
interface Row {
  table: string;
  values: Record<string, Value>;
}

interface Link {
  row: Row;
  column: Column;
  parent: Row;
}

interface Savepoint {
  name: string;
  rows: Row[];
}

/** The new values of a statement's written cells. */
type Writes = Map<Row, Record<string, Value>>;

const columns: Column[] = [];
let rows: Row[] = [];
let transaction: { start: Row[]; savepoints: Savepoint[] } | undefined;
let counter = 0;

const columnsOf = (table: string): Column[] => columns.filter((column) => column.table === table);
const rowsOf = (table: string, data: Row[]): Row[] => data.filter((row) => row.table === table);
const parseValue = (text: string): Value => (text === "null" ? null : Number(text));

function declare(name: string, flags: string[]): void {
  const option = (key: string): string | undefined =>
    flags.find((flag) => flag.startsWith(`${key}=`))?.split("=")[1];
  const [target, onDelete, onUpdate] = option("ref")?.split(":") ?? [];
  const ref = target ? { target, onDelete, onUpdate } : undefined;
  columns.push({
    name,
    table: name.split(".")[0],
    flags,
    fallback: parseValue(option("default") ?? "null"),
    ref,
  });
}

function integersIn(name: string, data: Row[]): number[] {
  return data.map((row) => row.values[name]).filter((value) => typeof value === "number");
}

function dangles(column: Column, data: Row[]): boolean {
  if (!column.ref) return false;
  const targets = new Set(integersIn(column.ref.target, data));
  return integersIn(column.name, data).some((value) => !targets.has(value));
}

function repeats(column: Column, data: Row[]): boolean {
  const values = integersIn(column.name, data);
  return new Set(values).size < values.length;
}

function firstFault(data: Row[], objectors: Set<Column>): string | undefined {
  const checks: Record<string, (column: Column) => boolean> = {
    restrict: (column) => objectors.has(column),
    required: ({ flags, name }) =>
      flags.includes("required") && data.some((row) => row.values[name] === null),
    unique: (column) => column.flags.includes("unique") && repeats(column, data),
    dangling: (column) => !(transaction && column.flags.includes("deferred")) && dangles(column, data),
  };
  for (const [kind, check] of Object.entries(checks)) {
    const column = columns.find(check);
    if (column) return `error ${kind} ${column.name}`;
  }
  return undefined;
}

function linksOf(column: Column): Link[] {
  if (!column.ref) return [];
  const { target } = column.ref;
  const parents = new Map(rows.map((row) => [row.values[target], row]));
  return rowsOf(column.table, rows).flatMap((row) => {
    const parent = parents.get(row.values[column.name]);
    return parent && row.values[column.name] !== null ? [{ row, column, parent }] : [];
  });
}

function cascadeDeletes(links: Link[], deleted: Set<Row>): void {
  for (const gone of deleted) {
    for (const { row, column, parent } of links) {
      if (parent === gone && column.ref!.onDelete === "cascade") deleted.add(row);
    }
  }
}

/** Adds the reactions to `writes`, and returns the columns that objected. */
function react(links: Link[], deleted: Set<Row>, writes: Writes): Set<Column> {
  const objectors = new Set<Column>();
  for (let changed = true; changed;) {
    changed = false;
    for (const { row, column, parent } of links) {
      if (deleted.has(row) || writes.get(row)?.[column.name] !== undefined) continue;
      const { target, onDelete, onUpdate } = column.ref!;
      const written = writes.get(parent)?.[target];
      const updated = written !== undefined && written !== parent.values[target];
      const action = deleted.has(parent) ? onDelete : updated ? onUpdate : "none";
      if (action === "restrict") objectors.add(column);
      if (action === "restrict" || action === "none") continue;
      const value = action === "cascade" ? written! : action === "default" ? column.fallback : null;
      writes.set(row, { ...writes.get(row), [column.name]: value });
      changed = true;
    }
  }
  return objectors;
}

function execute(added: Row[], deleted: Set<Row>, writes: Writes): string {
  const links = columns.flatMap(linksOf);
  cascadeDeletes(links, deleted);
  const objectors = react(links, deleted, writes);
  const survivors = rows.filter((row) => !deleted.has(row));
  const data = [
    ...survivors.map((row) => ({ ...row, values: { ...row.values, ...writes.get(row) } })),
    ...added,
  ];
  const fault = firstFault(data, objectors);
  if (fault) return fault;
  rows = data;
  const changes = [...writes].flatMap(([row, values]) =>
    Object.keys(values).filter((name) => values[name] !== row.values[name]),
  );
  return `ok ${deleted.size} ${changes.length}`;
}

function matching(table: string, condition: string): Row[] {
  if (condition === "all") return rowsOf(table, rows);
  const [name, operator, bound] = condition.split(/([<=>])/);
  return rowsOf(table, rows).filter((row) => {
    const value = row.values[`${table}.${name}`];
    return value !== null && Math.sign(value - Number(bound)) === "<=>".indexOf(operator) - 1;
  });
}

function insert(table: string, texts: string[]): string {
  const values: Record<string, Value> = {};
  columnsOf(table).forEach(({ name }, index) => {
    values[name] = texts[index] === "auto" ? ++counter : parseValue(texts[index]);
  });
  return execute([{ table, values }], new Set(), new Map());
}

function update(table: string, condition: string, assignment: string): string {
  const [field, operator, operand] = assignment.split(/([=+])/);
  const name = `${table}.${field}`;
  const newValue = (old: Value): Value =>
    operator === "=" ? parseValue(operand) : old === null ? null : old + Number(operand);
  const writes: Writes = new Map();
  for (const row of matching(table, condition)) writes.set(row, { [name]: newValue(row.values[name]) });
  return execute([], new Set(), writes);
}

function show(table: string): string {
  const format = (row: Row): string =>
    columnsOf(table)
      .map(({ name }) => String(row.values[name]))
      .join(",");
  return [table, ...rowsOf(table, rows).map(format)].join(" ");
}

function commit(start: Row[], savepoints: Savepoint[]): string {
  const column = columns.find((column) => dangles(column, rows));
  if (!column || savepoints.length === 0) transaction = undefined;
  if (!column) return "ok";
  rows = savepoints.pop()?.rows ?? start;
  return `error dangling ${column.name}`;
}

function control(verb: string, name: string): string {
  if (!transaction) {
    if (verb !== "begin") return "error state";
    transaction = { start: rows, savepoints: [] };
    return "ok";
  }
  const { start, savepoints } = transaction;
  const index = savepoints.findLastIndex((savepoint) => savepoint.name === name);
  if (verb === "commit") return commit(start, savepoints);
  if (verb === "abort") [rows, transaction] = [start, undefined];
  else if (verb === "save") savepoints.push({ name, rows });
  else if (verb === "begin" || index < 0) return "error state";
  else if (verb === "release") savepoints.splice(index, 1);
  else {
    rows = savepoints[index].rows;
    savepoints.length = index + 1;
  }
  return "ok";
}

function obey(verb: string, name: string, args: string[]): string {
  if (verb === "insert") return insert(name, args);
  if (verb === "delete") return execute([], new Set(matching(name, args[0])), new Map());
  if (verb === "update") return update(name, args[0], args[1]);
  return verb === "show" ? show(name) : control(verb, name);
}

for (const line of readFileSync(0, "utf8").trim().split("\n")) {
  const [verb, name, ...args] = line.split(" ");
  if (verb === "column") declare(name, args);
  else console.log(obey(verb, name, args));
}
