package org.pcipg.fetch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.URI;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Only works out where requests would go. Nothing is sent. */
class RoutesTest {
    private static final URI ADDRESS = URI.create("https://rest.data.test/a%20b?fields=x,y");

    private static Proxy proxy(URI uri, Map<String, String> environment) {
        return new Proxies(environment).select(uri).get(0);
    }

    private static Proxy at(String host, int port) {
        return new Proxy(Proxy.Type.HTTP, InetSocketAddress.createUnresolved(host, port));
    }

    @Test
    void mirrorsReplaceOneHostOrAll() {
        Mirrors mirrors = new Mirrors(List.of("rest.data.test=http://one.test/u/", "http://all.test"));
        assertThat(mirrors.locate(ADDRESS)).hasToString("http://one.test/u/a%20b?fields=x,y");
        assertThat(mirrors.locate(URI.create("https://other.test/x"))).hasToString("http://all.test/other.test/x");
        assertThat(mirrors.locate(URI.create("http://all.test/other.test/x")))
                .hasToString("http://all.test/other.test/x");
        assertThat(new Mirrors(List.of()).locate(ADDRESS)).isEqualTo(ADDRESS);
        assertThatThrownBy(() -> new Mirrors(List.of("ftp://all.test")))
                .hasMessage("'ftp://all.test' is not an http or https address");
    }

    @Test
    void theEnvironmentNamesTheProxy() {
        assertThat(proxy(ADDRESS, Map.of("https_proxy", "http://gate.test:3128/")))
                .isEqualTo(at("gate.test", 3128));
        assertThat(proxy(ADDRESS, Map.of("HTTPS_PROXY", "gate.test:8080"))).isEqualTo(at("gate.test", 8080));
        assertThat(proxy(ADDRESS, Map.of("all_proxy", "gate.test"))).isEqualTo(at("gate.test", 80));
        assertThat(proxy(ADDRESS, Map.of("http_proxy", "gate.test"))).isEqualTo(Proxy.NO_PROXY);
        assertThatThrownBy(() -> proxy(ADDRESS, Map.of("https_proxy", "socks5://me:secret@gate.test")))
                .hasMessage("https_proxy should have the form http://HOST:PORT");
    }

    @Test
    void noProxyExemptsWholeDomains() {
        for (String exempt : List.of("*", "data.test", "x.test, .DATA.test", "*.data.test", "rest.data.test:443")) {
            assertThat(proxy(ADDRESS, Map.of("https_proxy", "gate.test", "no_proxy", exempt)))
                    .isEqualTo(Proxy.NO_PROXY);
        }
        assertThat(proxy(ADDRESS, Map.of("https_proxy", "gate.test", "no_proxy", "ata.test,")))
                .isEqualTo(at("gate.test", 80));
        assertThat(proxy(URI.create("https://127.0.0.1/"), Map.of("https_proxy", "gate.test")))
                .isEqualTo(Proxy.NO_PROXY);
    }

    @Test
    void javasPropertiesComeFirst() {
        System.setProperty("https.proxyHost", "java.test");
        try {
            assertThat(proxy(ADDRESS, Map.of("https_proxy", "gate.test"))).isEqualTo(at("java.test", 443));
        } finally {
            System.clearProperty("https.proxyHost");
        }
    }
}
