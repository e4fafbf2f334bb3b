/** The MCP server's process, which plain {@code java} starts. Maven never loads anything here but the command line. */
package dev.autoresearch.server;
