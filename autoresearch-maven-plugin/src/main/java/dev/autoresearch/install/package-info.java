/** Sets up a person's coding agent to drive sessions, and takes that away again. */
package dev.autoresearch.install;
