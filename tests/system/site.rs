//! The operator's name and folder, and who may frame the card room.

use std::fs;

use serde_json::json;

use crate::harness::{Cluster, Role, command};

const NAME: &str = "<b>Bath</b> & \"Co\" #1";
const SHOWN: &str = "&lt;b&gt;Bath&lt;/b&gt; &amp; &quot;Co&quot; #1";
const FRAMERS: &str = "https://club.example https://*.rooms.example";

#[tokio::test]
async fn the_pages_are_the_operators_own_and_only_the_card_room_may_be_framed() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name, bytes: &[u8]| fs::write(folder.path().join(name), bytes).unwrap();
    write("logo.png", include_bytes!("../../gateway/web/public/art/icon-512.png"));
    write("style.css", b":root { --baize: navy }");
    write("damask 2.svg", b"<svg/>");
    write("terms.md", b"Be [civil](mailto:steward@club.example). <script>alert(1)</script>");
    write("gateway.env", b"MANSFIELD_ADMIN_TOKEN=secret");
    let plan = Cluster::plan()
        .set("MANSFIELD_SITE_NAME", NAME)
        .set("MANSFIELD_SITE_FOLDER", folder.path().display());
    let mut cluster = plan.set("MANSFIELD_FRAME_ANCESTORS", FRAMERS.replace(' ', ", ")).open().await;
    let gateway = cluster.gateway(0);

    for path in ["/", "/index.html", "/games/whist", "/terms", "/docs", "/admin", "/admin/", "/admin.html"] {
        let page = gateway.get(path).await;
        for part in
            [&format!("{SHOWN}</title>"), &format!("<bdi>{SHOWN}</bdi>"), "/site/style.css", "/site/logo.png"]
        {
            assert!(page.text.contains(part), "{path} lacks {part}: {}", page.text);
        }
        let is_card_room = matches!(path, "/" | "/index.html");
        let policy = page.headers["content-security-policy"].to_str().unwrap();
        assert_eq!(
            policy.split_once("frame-ancestors ").unwrap().1,
            if is_card_room { FRAMERS } else { "'none'" }
        );
        assert_eq!(page.headers.contains_key("x-frame-options"), !is_card_room, "{path}");
    }
    let terms = gateway.get("/terms").await.text;
    assert!(terms.contains(r#"<a href="mailto:steward@club.example">civil</a>. &lt;script&gt;"#), "{terms}");
    let manifest = gateway.get("/site.webmanifest").await.is(200);
    assert_eq!(manifest["name"], NAME);
    assert_eq!(manifest["icons"], json!([{"src": "/site/logo.png", "sizes": "512x512"}]));
    let settings = gateway.get("/v1/settings").await.is(200);
    let said = ["site_name", "logo_url", "terms_url", "privacy_url"].map(|name| &settings[name]);
    assert_eq!(json!(said), json!([NAME, "/site/logo.png", "/terms", null]));
    assert_eq!(gateway.get("/site/style.css").await.text, ":root { --baize: navy }");
    let picture = gateway.get("/site/damask%202.svg").await;
    assert!(picture.headers["content-security-policy"].to_str().unwrap().ends_with("sandbox"));
    for path in ["/privacy", "/site/gateway.env", "/site/terms.md", "/site/..%2Fstyle.css", "/game.html"] {
        gateway.get(path).await.refused(404, "not_found");
    }

    write("privacy.pdf", b"%PDF-1.7");
    let process = cluster.process(Role::Gateway, 0);
    let mut again = command(&process.program);
    let again = again.args(["serve", "gateway", "--listen", "127.0.0.1:0"]).envs(process.environment.clone());
    let again = again.output().unwrap();
    let said = String::from_utf8_lossy(&again.stderr);
    assert!(!again.status.success() && said.contains("privacy.pdf") && said.contains("Markdown"), "{said}");

    process.kill();
    process.environment.retain(|(name, _)| !name.contains("_SITE_") && !name.contains("_FRAME_"));
    process.start();
    process.ready().await;
    let plain = cluster.gateway(0).get("/").await;
    assert!(plain.text.contains("<title>Mansfield</title>") && !plain.text.contains("/site/"));
    assert!(plain.headers["content-security-policy"].to_str().unwrap().ends_with("frame-ancestors 'none'"));
    assert_eq!(plain.headers["x-frame-options"], "DENY");
}
