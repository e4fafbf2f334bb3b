/** The hooks that a coding agent calls before it acts. They advise; the referee decides. */
package dev.autoresearch.guard;
