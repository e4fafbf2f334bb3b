package dev.autoresearch.dashboard;

import io.nayuki.qrcodegen.QrCode;

/**
 * The page's address as a QR code, since nobody types a token into a phone.
 *
 * @param size the code's width in modules
 * @param path its dark modules, as an SVG path
 */
record Invitation(String url, int size, String path) {
    static Invitation to(String url) {
        QrCode code = QrCode.encodeText(url, QrCode.Ecc.MEDIUM);
        StringBuilder path = new StringBuilder();
        for (int y = 0; y < code.size; y++) {
            for (int x = 0; x < code.size; x++) {
                path.append(code.getModule(x, y) ? "M" + x + " " + y + "h1v1h-1z" : "");
            }
        }
        return new Invitation(url, code.size, path.toString());
    }
}
