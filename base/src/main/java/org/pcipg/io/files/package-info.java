/** Opening users' files and writing our own. Nothing here knows about proteins. */
package org.pcipg.io.files;
