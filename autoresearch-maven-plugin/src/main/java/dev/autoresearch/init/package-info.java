/** Looks at a project, and writes a first policy that is known to work. */
package dev.autoresearch.init;
