/** What a session has come to, as values that the dashboard, the reports and the status all show. */
package dev.autoresearch.overview;
