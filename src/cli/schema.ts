// `rumpus schema GAME map|rules`: the JSON Schema of a game's files.
import { Argument, type Command } from 'commander';
import { SCHEMA_KINDS, schemaOf } from '../engine/files/json-schemas.ts';
import type { Registry } from '../registry/registry.ts';
import { printJson } from './output.ts';

export function addSchemaCommand(program: Command, { manifestOf }: Registry): void {
  program
    .command('schema')
    .description("print the JSON Schema of a game's map files or rule files, for an editor")
    .argument('<game>', 'a game from `rumpus games`')
    .addArgument(new Argument('<kind>', 'which files').choices(SCHEMA_KINDS))
    .action(async (id, kind) => printJson(schemaOf(await manifestOf(id).loadRules(), kind)));
}
