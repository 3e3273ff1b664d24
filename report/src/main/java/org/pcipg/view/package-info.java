/** What the report and the exports both show: each complex with its analyses, and its place on a map. */
package org.pcipg.view;
