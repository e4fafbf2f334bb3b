/** The page that shows a session, and the files of the report goal. */
package dev.autoresearch.report;
