/** Distance tables, or pattern databases: a plugin describes an abstraction, and the engine builds and caches it. */
package unpuzzle.engine.table;
