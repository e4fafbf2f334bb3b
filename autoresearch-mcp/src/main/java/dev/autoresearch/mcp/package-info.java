/** Serves tools over the Model Context Protocol. Nothing outside this package sees the SDK. */
package dev.autoresearch.mcp;
