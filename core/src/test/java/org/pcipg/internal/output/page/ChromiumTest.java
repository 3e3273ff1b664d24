package org.pcipg.internal.output.page;

import java.nio.file.Path;

class ChromiumTest extends PageBehaviour {
    @Override
    Browser start(Path folder) {
        return new Chromium(folder);
    }
}
