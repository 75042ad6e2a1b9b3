// What the package's types declare, as TypeScript itself sees them from the module's entry.
import ts from 'typescript';
import { inCheckout } from '../support/server.mjs';

const entry = inCheckout('web/index.ts');
const { config } = ts.readConfigFile(inCheckout('tsconfig.json'), ts.sys.readFile);
const { options } = ts.parseJsonConfigFileContent(config, ts.sys, inCheckout(''));
const program = ts.createProgram([entry], options);
const checker = program.getTypeChecker();

const exported = new Map(
  checker
    .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(entry)))
    .map((symbol) => [
      symbol.name,
      symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol,
    ])
    .filter(([, symbol]) => symbol.flags & ts.SymbolFlags.Type)
    .map(([name, symbol]) => [name, checker.getDeclaredTypeOfSymbol(symbol)]),
);

const variantsOf = (type) => (type.isUnion() ? type.types : [type]);
const wordsOf = (type) => variantsOf(type).flatMap((each) => (each.isStringLiteral() ? [each.value] : []));
const typeOf = (type, key) => checker.getTypeOfSymbol(type.getProperty(key));

/** An object type's fields: whether each may be left out, and the words that it may be, if it is a keyword. */
const fieldsOf = (type) =>
  type.getProperties().map(({ name, flags }) => ({
    name,
    optional: !!(flags & ts.SymbolFlags.Optional),
    words: wordsOf(typeOf(type, name)),
  }));

export const typeNames = [...exported.keys()];

/** The members of an exported union of strings. */
export const words = (name) => wordsOf(exported.get(name));

export const fields = (name) => fieldsOf(exported.get(name));

/** For each event, the fields of each shape that its `detail` may take. */
export const eventShapes = new Map(
  fields('PetEventMap').map(({ name }) => [
    name,
    variantsOf(typeOf(typeOf(exported.get('PetEventMap'), name), 'detail')).map(fieldsOf),
  ]),
);
