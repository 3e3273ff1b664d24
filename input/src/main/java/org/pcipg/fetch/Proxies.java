package org.pcipg.fetch;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.ProxySelector;
import java.net.SocketAddress;
import java.net.URI;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.pcipg.io.InputException;

/** Finds the proxy for an address: by Java's properties, or else by {@code https_proxy} and its kin, as curl does. */
public final class Proxies extends ProxySelector {

    private final Map<String, String> environment;

    public Proxies(Map<String, String> environment) {
        this.environment = Map.copyOf(environment);
    }

    @Override
    public List<Proxy> select(URI uri) {
        String scheme = uri.getScheme().toLowerCase(Locale.ROOT);
        if (System.getProperty(scheme + ".proxyHost") != null || Boolean.getBoolean("java.net.useSystemProxies")) {
            return ProxySelector.getDefault().select(uri);
        }
        String name = variable(scheme + "_proxy").isEmpty() ? "all_proxy" : scheme + "_proxy";
        boolean direct = variable(name).isEmpty() || isExempt(uri.getHost().toLowerCase(Locale.ROOT));
        return List.of(direct ? Proxy.NO_PROXY : new Proxy(Proxy.Type.HTTP, address(name)));
    }

    @Override
    public void connectFailed(URI uri, SocketAddress proxy, IOException failure) {
        // There is no second proxy to turn to, and the request reports the failure.
    }

    private InetSocketAddress address(String name) {
        String value = variable(name);
        try {
            URI proxy = Request.parse(value.contains("://") ? value : "http://" + value);
            return InetSocketAddress.createUnresolved(proxy.getHost(), proxy.getPort() < 0 ? 80 : proxy.getPort());
        } catch (InputException e) { // its message would show a password
            throw new InputException(name + " should have the form http://HOST:PORT");
        }
    }

    private boolean isExempt(String host) {
        return host.matches("localhost|127(\\.\\d+){3}|\\[::1]")
                || Stream.of(variable("no_proxy").toLowerCase(Locale.ROOT).split("[,\\s]+", -1))
                        .map(domain -> domain.replaceAll("^\\*?\\.|:\\d+$", ""))
                        .anyMatch(domain -> domain.equals("*") || host.equals(domain) || host.endsWith("." + domain));
    }

    private String variable(String name) {
        String upper = environment.getOrDefault(name.toUpperCase(Locale.ROOT), "");
        return environment.getOrDefault(name, upper).strip();
    }
}
