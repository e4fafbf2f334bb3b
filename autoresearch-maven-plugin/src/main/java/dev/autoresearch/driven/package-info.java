/** A session that an agent drives, hosted by a Maven that the MCP server starts. */
package dev.autoresearch.driven;
