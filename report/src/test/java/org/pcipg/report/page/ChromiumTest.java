package org.pcipg.report.page;

import java.nio.file.Path;

class ChromiumTest extends PageHonesty {
    @Override
    Browser start(Path folder) {
        return new Chromium(folder);
    }
}
