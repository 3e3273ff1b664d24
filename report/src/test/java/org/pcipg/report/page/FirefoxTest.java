package org.pcipg.report.page;

import java.nio.file.Path;

class FirefoxTest extends PageHonesty {
    @Override
    Browser start(Path folder) {
        return new Firefox(folder);
    }
}
